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

/** Shorter rows are not whole vectors, and longer ones are gathered as quickly as they would be moved. */
export const DIRECT_ROW_BYTES = { least: 16, most: 64 };

/** All of `countingSort`. `starts` has a row for each bin, and one more. Skipped rows come last. Faults: `key`. */
export interface CountingSortStep<O> {
  readonly kind: "countingSort";
  readonly engines?: "serial";
  readonly keys: O;
  /** One element of 32 bits in each row, or rows of DIRECT_ROW_BYTES. Without them, `valuesOut` gets the positions. */
  readonly values?: O;
  readonly valuesOut: O;
  readonly starts: O;
}

export type SortSteps<O> = SortStep<O> | CountingSortStep<O>;
