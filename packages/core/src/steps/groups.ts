import type { Combining, ScanOp } from "./sums.ts";

/** One bin for each row of `counts`. Faults: `edges`, `key`. */
export interface HistogramStep<O> {
  readonly kind: "histogram";
  /** Any type but f16. Without `edges`, integers. */
  readonly values: O;
  /** Any type but f16, whatever that of the values. */
  readonly edges?: O;
  /** Set where `core` has checked the edges, so that no fault need be raised for them. */
  readonly trusted?: boolean;
  /** Adds to `counts` and `outside` instead of starting from zero. */
  readonly accumulate: boolean;
  readonly counts: O;
  /** Without it, the values are keys as `ReduceByKeyStep` has them, and there are no `edges` and no `accumulate`. */
  readonly outside?: O;
}

/** What `scatter` does where indices repeat. */
export type Combine = "last" | "first" | "or" | ScanOp;

/**
 * Writes all of `out`, starting from zeros or from `into`, which has its type and may be the very same rows. "last" and
 * "first" move rows as `gather` does, and "or" takes integers. Only floats sum into a float `into`.
 * Faults: `index`, `overflow`.
 */
export interface ScatterStep<O> extends Combining<Combine> {
  readonly kind: "scatter";
  readonly values: O;
  readonly indices: O;
  readonly into?: O;
  readonly out: O;
}

/** It has at least one output, and each has a row for each bin. Faults: `key`, `overflow`. */
export interface ReduceByKeyStep<O> {
  readonly kind: "reduceByKey";
  /** Any type but f16. */
  readonly values: O;
  /** Integers of any size. Those of 32 bits may be the skip index. */
  readonly keys: O;
  /** This and the type of `sum` are as in `Combining`. */
  readonly wraps: boolean;
  readonly size?: O;
  readonly sum?: O;
  readonly min?: O;
  readonly max?: O;
}

/** Keeps, in order, the first of each value. It may keep later ones with the same bits too, but never a neighbour. */
export interface DropRepeatsStep<O> {
  readonly kind: "dropRepeats";
  readonly engines?: "serial";
  /** Any type. */
  readonly values: O;
  /** Gets as many of the kept values as it has rows for. The rows after those are zeroed, or else unspecified. */
  readonly out: O;
  readonly zeroesRest: boolean;
  /** One word, which also counts the values that did not fit. */
  readonly kept: O;
}

export type GroupSteps<O> = DropRepeatsStep<O> | HistogramStep<O> | ScatterStep<O> | ReduceByKeyStep<O>;
