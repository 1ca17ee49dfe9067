/** How a scan or a reduction combines values. */
export type ScanOp = "sum" | "min" | "max";

/**
 * How a step combines values of any type but f16. Minima and maxima keep that type.
 *
 * Sums are exact, and have their outputs' type, which is any of 32 or 64 bits; floats sum only into floats. A float is
 * rounded once. An integer output that does not fit raises `overflow`, unless it `wraps`. Only outputs must fit.
 */
export interface Combining<Op> {
  readonly op: Op;
  readonly wraps: boolean;
}

export const SCAN_CARRY_BYTES = 640;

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
  /** Set if nothing will read `out`, so that an engine need only raise the faults that writing it would. */
  readonly trial?: boolean;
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

export type SumSteps<O> = ScanStep<O> | ReduceSegmentsStep<O>;
