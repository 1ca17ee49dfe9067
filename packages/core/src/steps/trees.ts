/** Marks an entry of `Topology.splits` that stands between two trees, or after the last leaf. */
export const NO_SPLIT = 0xffffffff;
export const SPLIT_WORDS = 3;

/**
 * A forest of n leaves in depth-first order, so that every inner node covers a range of leaves. A box is named by
 * the word of `nodes` at which its six numbers start. These tables are always valid. They share a count, which is n.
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

/** Each triangle's box, as a row of six floats: what a refit gives its leaf. Faults: `vertex`. */
export interface TriangleBoxesStep<O> {
  readonly kind: "triangleBoxes";
  readonly geometry: TriangleGeometry<O>;
  readonly boxes: O;
}

/** The lowest bit of a `TreeKeysStep`'s keys that a sort has to compare. */
export const TREE_KEY_LOW_BIT = 24;

/**
 * A u64 key for each row of six floats, such that the radix tree over the sorted keys is a good tree of those boxes.
 * Its top bits are the box's path through a surface-area tree of some samples, and the next are a Morton code. The
 * lowest, TREE_KEY_LOW_BIT or as many as it needs, are the row's number. The reference's tree-keys.ts is the definition.
 */
export interface TreeKeysStep<O> {
  readonly kind: "treeKeys";
  readonly boxes: O;
  readonly keys: O;
}

/**
 * The radix tree (Karras 2012) over the n sorted keys of a `TreeKeysStep`. Leaf j is node n − 1 + j and holds the
 * primitive that key j names. The root is node 0; an inner node whose left subtree ends at leaf s has the children s and
 * s + 1 where they are inner nodes. Writes words 6 and 7 of each 8-word node, and may overwrite its box. If n is 0,
 * node 0 becomes a leaf with an empty box and the primitive 0xFFFFFFFF.
 */
export interface HierarchyStep<O> {
  readonly kind: "hierarchy";
  readonly keys: O;
  readonly topology: Topology<O>;
  /** One word, which gets n. */
  readonly leafCount: O;
  readonly nodes: O;
}

export type TreeSteps<O> = RefitStep<O> | TriangleBoxesStep<O> | TreeKeysStep<O> | HierarchyStep<O>;
