/** Marks an entry of `Topology.splits` that stands between two trees, or after the last leaf. */
export const NO_SPLIT = 0xffffffff;
export const SPLIT_WORDS = 3;

/**
 * A forest of n leaves in depth-first order, so that every inner node covers a range of leaves. A box is named by
 * the word of `nodes` at which its six numbers start. These tables are always valid.
 */
export interface Topology<O> {
  /** n words: each leaf's box. */
  readonly leafBoxes: O;
  /** n words: each leaf's first primitive. */
  readonly leafPrimitives: O;
  /**
   * n words: each leaf's number of primitives, which may be 0. Without it each has one. It comes only with triangles
   * whose indices are known to be valid.
   */
  readonly leafSizes?: O;
  /**
   * n rows of three words. Row j is the inner node whose left subtree ends at leaf j: its box (or NO_SPLIT), its first leaf and
   * its last leaf.
   */
  readonly splits: O;
}

export interface BoxGeometry<O> {
  readonly kind: "boxes";
  /** Rows of six floats. */
  readonly boxes: O;
}

/** Vertex v is the floats at offset + v·stride. An index that is not below `vertexCount` is `FAULT.vertex`. */
export interface TriangleGeometry<O> {
  readonly kind: "triangles";
  readonly positions: O;
  readonly stride: number;
  readonly offset: number;
  readonly vertexCount: number;
  /** u16 or u32, three for each triangle. */
  readonly indices?: O;
}

export type Geometry<O> = BoxGeometry<O> | TriangleGeometry<O>;

/** Updates the boxes in `nodes`, and no other word. The geometry has every primitive that a leaf names. */
export interface RefitStep<O> {
  readonly kind: "refit";
  readonly nodes: O;
  readonly topology: Topology<O>;
  readonly geometry?: Geometry<O>;
}

/**
 * One 30-bit code for each primitive, from its box (a triangle's is the min and max of its vertices).
 *
 * lo and hi are, for each axis, the least and greatest finite number among all boxes' mins and maxes (0 and 0 if there
 * is none). E is the greatest exponent field of those six, at least 1. fixed(x) = trunc(x · 2^(156 − E)), which is
 * below 2^30 in size; a number that is not finite counts as its axis's lo. On each axis a primitive lies at
 * d = fixed(min) + fixed(max) − 2·fixed(lo). With extent the greatest 2·(fixed(hi) − fixed(lo)) of the three axes, its
 * cell is floor(d / (floor(extent / 1024) + 1)). Bit b of the x, y and z cells is bit 3b + 2, 3b + 1 and 3b of the code.
 */
export interface MortonStep<O> {
  readonly kind: "morton";
  readonly geometry: Geometry<O>;
  readonly codes: O;
}

/**
 * The radix tree (Karras 2012) over the n ≥ 1 keys codes[j]·2^32 + j, which rise. Leaf j is node n − 1 + j and holds
 * primitive topology.leafPrimitives[j], which is an input. The root is node 0; an inner node whose left subtree ends at
 * leaf s has the children s and s + 1 where they are inner nodes. Writes words 6 and 7 of each 8-word node, and
 * `leafBoxes` and `splits`. It may overwrite the boxes.
 */
export interface HierarchyStep<O> {
  readonly kind: "hierarchy";
  readonly codes: O;
  readonly topology: Topology<O>;
  readonly nodes: O;
}

export type TreeSteps<O> = RefitStep<O> | MortonStep<O> | HierarchyStep<O>;
