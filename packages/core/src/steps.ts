// The contract between `core` and the engines. A step is plain data over operands `O`.
//
// - Operands that go row by row with each other have the same `count`. A step uses only that many of their rows, and
//   leaves the later rows of its outputs as they were.
// - A step writes all the other rows of its outputs, whatever they held. It writes nothing else.
// - Outputs overlap neither inputs nor each other. Any operand may be empty.
// - A step may raise the faults that it names. Its outputs are then unspecified, but it stays in bounds and ends, and
//   so do the steps after it.
// - An operand is a u32 with one element in each row, unless its step says otherwise.
import type { Expression } from "./map/expression.ts";
import type { Operand } from "./operand.ts";

/** BLAKE3's key words and domain flags, which together are its mode. */
export interface HashMode {
  readonly key: Uint32Array;
  readonly flags: number;
}

/** Zeroes `target`, which starts a block and may be of any type. The block's padding may be zeroed too. */
export interface ClearStep<O> {
  readonly kind: "clear";
  readonly target: O;
}

/** Copies bytes between operands of any type and alignment. */
export interface CopyStep<O> {
  readonly kind: "copy";
  readonly source: O;
  readonly target: O;
}

/** Raises `fault` if the one word of `condition` is not zero. */
export interface RaiseStep<O> {
  readonly kind: "raise";
  readonly condition: O;
  readonly fault: number;
}

/** Extends 8- or 16-bit integers to 32 bits. */
export interface WidenStep<O> {
  readonly kind: "widen";
  readonly source: O;
  readonly target: O;
}

/** BLAKE3 of `data`, as many bytes as `out` holds. Both are u8. */
export interface HashStep<O> {
  readonly kind: "hash";
  readonly mode: HashMode;
  readonly data: O;
  readonly out: O;
}

/** The 8-word chaining value of a subtree that is not the root: 2^k whole chunks of u8, from a multiple of 2^k. */
export interface HashSubtreeStep<O> {
  readonly kind: "hashSubtree";
  readonly mode: HashMode;
  /** May pass 2^32. */
  readonly firstChunk: number;
  readonly data: O;
  readonly out: O;
}

/** A row of 32 u8 for each of the messages between n + 1 offsets into the u8 `data`. Faults: `offsets`. */
export interface HashManyStep<O> {
  readonly kind: "hashMany";
  readonly mode: HashMode;
  readonly data: O;
  readonly offsets: O;
  readonly out: O;
}

/** One record for each row of `keys`. Record i starts at word i·strideWords and is numbered firstRecord + i. */
export interface BlitStep<O> {
  readonly kind: "blit";
  /** u8, which read as zero past their end. */
  readonly source: O;
  readonly recordWords: number;
  readonly strideWords: number;
  readonly firstRecord: number;
  readonly salt: number;
  readonly flags: number;
  readonly keys: O;
  readonly metrics: O;
}

/** One bin for each row of `counts`. Faults: `edges`. */
export interface HistogramStep<O> {
  readonly kind: "histogram";
  /** Integers of up to 32 bits or, with `edges`, f32. */
  readonly values: O;
  /** Of the values' type. */
  readonly edges?: O;
  /** Adds to `counts` and `outside` instead of starting from zero. */
  readonly accumulate: boolean;
  readonly counts: O;
  readonly outside: O;
}

export type ScanOp = "sum" | "min" | "max";

/**
 * How a step combines u32, i32 or f32 values. Minima and maxima keep that type.
 *
 * Sums are exact, and have their outputs' type, which is any of 32 or 64 bits; floats sum only into floats. A float is
 * rounded once. An integer output that does not fit raises `overflow`, unless it `wraps`. Only outputs must fit.
 */
interface Combining<Op> {
  readonly op: Op;
  readonly wraps: boolean;
}

export const SCAN_CARRY_BYTES = 128;

/** Links the pieces of one long scan: the running total in the engine's own format, in SCAN_CARRY_BYTES of u32. */
export interface ScanCarry<O> {
  /** Always written. */
  readonly state: O;
  /** Whether to start from `state`, which `total` then includes. */
  readonly resume: boolean;
}

/**
 * Without `out` this is a reduction. Faults: `overflow`, `offsets`.
 *
 * Here and in other steps, `segments` is n + 1 offsets that never fall, from 0 to between the values' count and their
 * rows. The count cuts them.
 */
export interface ScanStep<O> extends Combining<ScanOp> {
  readonly kind: "scan";
  readonly inclusive: boolean;
  readonly values: O;
  /** Needs `out`, and excludes `carry`. */
  readonly segments?: O;
  readonly carry?: ScanCarry<O>;
  readonly out?: O;
  /** Over all values, whatever the segments. Only a reduction with a `carry` may lack it. */
  readonly total?: O;
}

/** One total for each segment. Faults: `overflow`, `offsets`. */
export interface ReduceSegmentsStep<O> extends Combining<ScanOp> {
  readonly kind: "reduceSegments";
  readonly values: O;
  readonly segments: O;
  readonly totals: O;
}

/** A stable sort that leaves its inputs alone. It has at least one output. Faults: `offsets`. */
export interface SortStep<O> {
  readonly kind: "radixSort";
  readonly descending: boolean;
  /** Compares bits lowBit ≤ b < highBit, which may be none. Only unsigned keys have less than their whole width. */
  readonly lowBit: number;
  readonly highBit: number;
  /** Any type of 32 or 64 bits. */
  readonly keys: O;
  /** Any type of 32 bits. Without them, `valuesOut` gets each key's position. */
  readonly values?: O;
  readonly segments?: O;
  readonly keysOut?: O;
  readonly valuesOut?: O;
}

/** The most bins of a `CountingSortStep`. More would miss the cache, and leave too few tiles for threads. */
export const MAX_DIRECT_BINS = 1 << 18;

/** The whole of `countingSort`. `starts` has a row for each bin, and one more. Faults: `key`. */
export interface CountingSortStep<O> {
  readonly kind: "countingSort";
  readonly keys: O;
  readonly indices: O;
  readonly starts: O;
}

export type Combine = "last" | "first" | "or" | ScanOp;

/**
 * Writes all of `out`, starting from zeros or from `into`, which has its type. "last" and "first" move rows as `gather`
 * does, and "or" and "sum" take u32 and i32. Faults: `index`, `overflow`.
 */
export interface ScatterStep<O> extends Combining<Combine> {
  readonly kind: "scatter";
  readonly values: O;
  readonly indices: O;
  readonly into?: O;
  readonly out: O;
}

/** Moves rows of any width, whose elements have 32 or 64 bits. `out` goes with `indices`. Faults: `index`. */
export interface GatherStep<O> {
  readonly kind: "gather";
  readonly values: O;
  readonly indices: O;
  readonly out: O;
  /** Set where an earlier step made the indices, so that they cannot be out of range and no fault is raised. */
  readonly trusted: boolean;
}

/** Writes the kept rows (as `gather` moves them) and their positions, and in both then zeros up to the count. */
export interface CompactStep<O> {
  readonly kind: "compact";
  readonly values: O;
  /** Integers of 8 or 32 bits. */
  readonly flags: O;
  readonly out: O;
  readonly indicesOut?: O;
  /** One word. */
  readonly kept: O;
}

/** Row r is at element offset + r·stride of `array`, whatever that operand's own `width` and `count`. */
export interface MapInput<O> {
  /** It holds every row whole, but may end before the last row's stride does. */
  readonly array: O;
  /** At least the row's width. */
  readonly stride: number;
  readonly offset: number;
}

/** Works out `expression` for each row of the outputs, which have the same rows and count. Faults: the expression's. */
export interface MapStep<O> {
  readonly kind: "map";
  readonly expression: Expression;
  /** Two words for each slot, the low one first. A 32-bit constant is in the first. Some slots may be unused. */
  readonly constants: Uint32Array;
  /** What `index` gives in the first row. */
  readonly firstRow: number;
  /** These three go with the expression's, one for one. Inputs and tables may overlap, and no table is empty. */
  readonly inputs: readonly MapInput<O>[];
  readonly tables: readonly O[];
  readonly outputs: readonly O[];
}

/** Matches, in rows of four words, and the rules that they feed. A hit is one (match, entry) pair. */
export interface MatchInputs<O> {
  readonly matches: O;
  /** Rows of two words. */
  readonly ranges: O;
  readonly ruleIds: O;
  readonly stringIds: O;
  readonly ruleCount: number;
  readonly maxStrings: number;
}

/** A cell is one string of one rule. All four outputs are written whole. */
export interface MatchOutputs<O> {
  readonly maxPositions: number;
  readonly bitmaps: O;
  readonly counts: O;
  readonly positions: O;
  readonly lengths: O;
}

/** The whole of `scatterMatches` as one loop. Faults: `match`, and `hits` past `maxHits`, which is below 2^32. */
export interface ScatterMatchesStep<O> extends MatchInputs<O>, MatchOutputs<O> {
  readonly kind: "scatterMatches";
  readonly maxHits: number;
}

/** How many entries each match feeds. A match that is faulty in itself feeds none. Faults: `match`. */
export interface CountHitsStep<O> extends MatchInputs<O> {
  readonly kind: "countHits";
  readonly fanOuts: O;
}

/**
 * Lists the cell and the match of each hit, in the order of the serial loop. `hitCount` gets the number of hits, and is
 * the count of `cells` and `sources`. Faults: `match`, and `hits` if they do not fit in those.
 */
export interface ListHitsStep<O> extends MatchInputs<O> {
  readonly kind: "listHits";
  readonly fanOuts: O;
  /** The wrapping exclusive scan of `fanOuts`, and its total. */
  readonly starts: O;
  readonly total: O;
  readonly hitCount: O;
  readonly cells: O;
  readonly sources: O;
}

/** Fills the outputs from hits that are sorted by cell. */
export interface FillCellsStep<O> extends MatchOutputs<O> {
  readonly kind: "fillCells";
  readonly matches: O;
  readonly maxStrings: number;
  readonly cells: O;
  readonly sources: O;
}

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

type CommonStep<O> =
  | ClearStep<O>
  | CopyStep<O>
  | RaiseStep<O>
  | WidenStep<O>
  | HashStep<O>
  | HashSubtreeStep<O>
  | HashManyStep<O>
  | BlitStep<O>
  | HistogramStep<O>
  | ScanStep<O>
  | ReduceSegmentsStep<O>
  | SortStep<O>
  | ScatterStep<O>
  | GatherStep<O>
  | CompactStep<O>
  | MapStep<O>
  | RefitStep<O>
  | MortonStep<O>
  | HierarchyStep<O>;

/** The steps of an engine that is `serial`. */
export type SerialStep<O = Operand> = CommonStep<O> | CountingSortStep<O> | ScatterMatchesStep<O>;
/** The steps of any other engine. */
export type ParallelStep<O = Operand> = CommonStep<O> | CountHitsStep<O> | ListHitsStep<O> | FillCellsStep<O>;
export type Step<O = Operand> = SerialStep<O> | ParallelStep<O>;

export type StepOf<K extends Step["kind"], O = Operand> = Extract<Step<O>, { kind: K }>;
