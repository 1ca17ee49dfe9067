// The contract between `core` and the engines. A step is plain data over regions `R`.
//
// - A step writes every element of its outputs, whatever they held, unless it says otherwise. It writes nothing else.
// - Outputs overlap neither inputs nor each other, unless it says otherwise. Any region may be empty.
// - A step with `faults` ORs `FAULT` bits into that word. Its outputs are then unspecified, but it stays in bounds and
//   ends, and so do the steps after it.
import type { IntegerType, KeyType, WordType } from "./elements.ts";
import type { HashMode, Region } from "./engine.ts";

interface Counted {
  /** Uses only the run's count of its elements, and leaves per-element outputs past it as they were. */
  readonly counted: boolean;
}

/** Zeroes whole words. */
export interface ClearStep<R> {
  readonly kind: "clear";
  readonly target: R;
}

/** If the word `source` is not zero, ORs `bits` (by default that word itself) into the word `target`. */
export interface FlagStep<R> {
  readonly kind: "flag";
  readonly source: R;
  readonly target: R;
  readonly bits?: number;
}

/** Extends 8- or 16-bit integers to 32 bits. */
export interface WidenStep<R> extends Counted {
  readonly kind: "widen";
  readonly type: "u8" | "i8" | "u16" | "i16";
  readonly source: R;
  readonly target: R;
}

/** BLAKE3 of `data`, as many bytes as `out` holds. Neither is aligned. */
export interface HashStep<R> {
  readonly kind: "hash";
  readonly mode: HashMode;
  readonly data: R;
  readonly out: R;
}

/** The 32-byte chaining value of a subtree that is not the root: 2^k whole chunks, from a multiple of 2^k. */
export interface HashSubtreeStep<R> {
  readonly kind: "hashSubtree";
  readonly mode: HashMode;
  /** May pass 2^32. */
  readonly firstChunk: number;
  readonly data: R;
  readonly out: R;
}

/** 32 bytes for each of the messages between n + 1 offsets. Offsets that fall or pass the end are `FAULT.offsets`. */
export interface HashManyStep<R> {
  readonly kind: "hashMany";
  readonly mode: HashMode;
  readonly data: R;
  readonly offsets: R;
  readonly out: R;
  readonly faults: R;
}

/** One record for each word of `keys`. Record i starts at word i·strideWords and is numbered firstRecord + i. */
export interface BlitStep<R> {
  readonly kind: "blit";
  /** Bytes, not aligned; past their end they read as zero. */
  readonly source: R;
  readonly recordWords: number;
  readonly strideWords: number;
  readonly firstRecord: number;
  readonly salt: number;
  readonly flags: number;
  readonly keys: R;
  readonly metrics: R;
}

/** One bin for each word of `counts`. Without `edges`, values are integers. Bad edges are `FAULT.edges`. */
export interface HistogramStep<R> extends Counted {
  readonly kind: "histogram";
  readonly type: IntegerType | "f32";
  readonly values: R;
  readonly edges?: { readonly table: R; readonly faults: R };
  /** Adds to `counts` and `outside` instead of starting from zero. */
  readonly accumulate: boolean;
  readonly counts: R;
  readonly outside: R;
}

/** n + 1 offsets that never fall, from 0 to between the count and the capacity; else `FAULT.offsets`. The count cuts them. */
export interface Segments<R> {
  readonly table: R;
  readonly faults: R;
}

export type ScanOp = "sum" | "min" | "max";

export const SCAN_CARRY_BYTES = 128;

/** Links the pieces of one long scan: the running total in the engine's own format, in SCAN_CARRY_BYTES. */
export interface ScanCarry<R> {
  /** Always written. */
  readonly state: R;
  /** Whether to start from `state`, which `total` then includes. */
  readonly resume: boolean;
}

/** `total` is over all values. Without `out` this is a reduction. `segments` needs `out` and excludes `carry`. */
export interface ScanStep<R> extends Counted {
  readonly kind: "scan";
  readonly type: WordType;
  readonly op: ScanOp;
  readonly inclusive: boolean;
  readonly values: R;
  readonly segments?: Segments<R>;
  readonly carry?: ScanCarry<R>;
  readonly out?: R;
  readonly total: R;
}

/** One total for each segment. */
export interface ReduceSegmentsStep<R> extends Counted {
  readonly kind: "reduceSegments";
  readonly type: WordType;
  readonly op: ScanOp;
  readonly values: R;
  readonly segments: Segments<R>;
  readonly totals: R;
}

/** A stable sort that leaves its inputs alone. Any of the outputs may be absent, but not all. */
export interface SortStep<R> extends Counted {
  readonly kind: "radixSort";
  readonly type: KeyType;
  readonly descending: boolean;
  /** Compares bits lowBit ≤ b < highBit, which may be none. Only unsigned keys have less than their whole width. */
  readonly lowBit: number;
  readonly highBit: number;
  readonly keys: R;
  readonly values?: { readonly source: R; readonly out: R };
  readonly segments?: Segments<R>;
  readonly keysOut?: R;
  readonly indicesOut?: R;
}

export type Combine = "last" | "first" | "sum" | "min" | "max" | "or";

/** Writes all of `out`, whatever the count. 64-bit types come only with last and first. Faults: `index`. */
export interface ScatterStep<R> extends Counted {
  readonly kind: "scatter";
  readonly type: KeyType;
  readonly combine: Combine;
  readonly values: R;
  readonly indices: R;
  readonly into?: R;
  readonly out: R;
  readonly faults: R;
}

/** The count applies to `indices` and `out`. Faults: `index`. */
export interface GatherStep<R> extends Counted {
  readonly kind: "gather";
  readonly valueBytes: 4 | 8;
  readonly values: R;
  readonly indices: R;
  readonly out: R;
  readonly faults: R;
}

/** Writes the kept values, then zeros up to the run's count. `kept` is one word. */
export interface CompactStep<R> extends Counted {
  readonly kind: "compact";
  readonly valueBytes: 4 | 8;
  readonly flagBytes: 1 | 4;
  readonly values: R;
  readonly flags: R;
  readonly out: R;
  readonly kept: R;
}

/** The count is of matches; all four outputs are written whole. Faults: `match`, and `hits` past `maxHits`. */
export interface ScatterMatchesStep<R> extends Counted {
  readonly kind: "scatterMatches";
  readonly ruleCount: number;
  readonly maxStrings: number;
  readonly maxPositions: number;
  /** A hit is one (match, entry) pair. Below 2^32. */
  readonly maxHits: number;
  readonly matches: R;
  readonly ranges: R;
  readonly ruleIds: R;
  readonly stringIds: R;
  readonly bitmaps: R;
  readonly counts: R;
  readonly positions: R;
  readonly lengths: R;
  readonly faults: R;
}

/** Marks an entry of `Topology.splits` that stands between two trees, or after the last leaf. */
export const NO_SPLIT = 0xffffffff;

/**
 * A forest of n leaves in depth-first order, so that every inner node covers a range of leaves. A box is named by
 * the word of `nodes` at which its six numbers start. These tables are always valid.
 */
export interface Topology<R> {
  /** n words: each leaf's box. */
  readonly leafBoxes: R;
  /** n words: each leaf's first primitive. */
  readonly leafPrimitives: R;
  /** n words: each leaf's number of primitives, which may be 0. Without it each has one. Only used with triangles, whose indices are then known to be valid. */
  readonly leafSizes?: R;
  /**
   * 3n words. Entry j is the inner node whose left subtree ends at leaf j: its box (or NO_SPLIT), its first leaf and
   * its last leaf.
   */
  readonly splits: R;
}

export interface BoxGeometry<R> {
  readonly kind: "boxes";
  readonly boxes: R;
}

/** Vertex v is the floats at offset + v·stride. An index that is not below `vertexCount` is `FAULT.vertex`. */
export interface TriangleGeometry<R> {
  readonly kind: "triangles";
  readonly positions: R;
  readonly stride: number;
  readonly offset: number;
  readonly vertexCount: number;
  readonly indices?: { readonly table: R; readonly type: "u16" | "u32"; readonly faults: R };
}

export type Geometry<R> = BoxGeometry<R> | TriangleGeometry<R>;

/** Updates the boxes in `nodes`, and no other word. The geometry has every primitive that a leaf names. */
export interface RefitStep<R> {
  readonly kind: "refit";
  readonly nodes: R;
  readonly topology: Topology<R>;
  readonly geometry?: Geometry<R>;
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
export interface MortonStep<R> {
  readonly kind: "morton";
  readonly geometry: Geometry<R>;
  readonly codes: R;
}

/**
 * The radix tree (Karras 2012) over the n ≥ 1 keys codes[j]·2^32 + j, which rise. Leaf j is node n − 1 + j and holds
 * primitive topology.leafPrimitives[j], which is an input. The root is node 0; an inner node whose left subtree ends at
 * leaf s has the children s and s + 1 where they are inner nodes. Writes words 6 and 7 of each 8-word node, and
 * `leafBoxes` and `splits`. It may overwrite the boxes.
 */
export interface HierarchyStep<R> {
  readonly kind: "hierarchy";
  readonly codes: R;
  readonly topology: Topology<R>;
  readonly nodes: R;
}

export type Step<R = Region> =
  | ClearStep<R>
  | FlagStep<R>
  | WidenStep<R>
  | HashStep<R>
  | HashSubtreeStep<R>
  | HashManyStep<R>
  | BlitStep<R>
  | HistogramStep<R>
  | ScanStep<R>
  | ReduceSegmentsStep<R>
  | SortStep<R>
  | ScatterStep<R>
  | GatherStep<R>
  | CompactStep<R>
  | ScatterMatchesStep<R>
  | RefitStep<R>
  | MortonStep<R>
  | HierarchyStep<R>;

export type StepOf<K extends Step["kind"], R = Region> = Extract<Step<R>, { kind: K }>;
