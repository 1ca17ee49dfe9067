import type { Geometry, Topology, TriangleGeometry } from "./trees.ts";

export const RAY_FLOATS = 8;
export const LINK_WORDS = 4;
/** A link is 0 for nothing, the row of an inner node, or this bit and the position of a member. */
export const MEMBER_LINK = 0x80000000;
/** Stands for the box of a node that joins the trees of a forest. Every query enters it. */
export const NO_BOX = 0xffffffff;

/** Any forest as one binary tree over n members, each of which is one primitive. These tables are always valid. */
export interface SearchTables<O> {
  /**
   * n rows of four words: the left child's box and link, then the right child's. A box is named as in `Topology`. Row p
   * is the inner node whose right subtree starts at member p. Row 0 has only a right child, which is the root. A row
   * whose right link is 0 is unused, and so are its member and all later ones.
   */
  readonly links: O;
  /** n words: the primitives in depth-first order, none of them twice. */
  readonly members: O;
}

export interface SearchedTree<O, G = Geometry<O>> extends SearchTables<O> {
  readonly nodes: O;
  /** It has every member. A vertex that does not exist gives unspecified results, and no fault. */
  readonly geometry: G;
  /** For each primitive, the number by which results name it, if that is not its own. */
  readonly numbers?: O;
}

/** Writes all rows of `links` for one tree that has one primitive in each leaf. Rows past its leaves are unused. */
export interface LinkStep<O> {
  readonly kind: "link";
  readonly topology: Pick<Topology<O>, "leafBoxes" | "splits">;
  readonly links: O;
}

/** It has either `hits` or the other three outputs, with a row for each ray. Faults: `cutShort`. */
export interface RaycastStep<O> {
  readonly kind: "raycast";
  readonly tree: SearchedTree<O, TriangleGeometry<O>>;
  /** Rows of eight f32. */
  readonly rays: O;
  readonly primitives?: O;
  readonly distances?: O;
  /** Rows of two f32. */
  readonly uv?: O;
  /** u8. */
  readonly hits?: O;
}

/**
 * Lists overlapping pairs in any order, as far as `firsts` and `seconds` hold them. `found` gets their number. Past
 * `limit` the search stops and raises `fault`, and `found` is any number above the limit.
 * Faults: that one, and `cutShort`.
 */
export interface FindPairsStep<O> {
  readonly kind: "findPairs";
  readonly tree: SearchedTree<O>;
  /** Rows of six f32. Without them the members are paired with each other. */
  readonly boxes?: O;
  /** Below 2^31. */
  readonly limit: number;
  readonly fault: number;
  readonly found: O;
  readonly firsts: O;
  readonly seconds: O;
}

export type QuerySteps<O> = LinkStep<O> | RaycastStep<O> | FindPairsStep<O>;
