import type { Combining, ScanOp } from "./sums.ts";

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

export type GroupSteps<O> = HistogramStep<O> | ScatterStep<O>;
