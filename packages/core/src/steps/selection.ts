/** Moves rows of any type and width. `out` goes with `indices`. Faults: `index`. */
export interface GatherStep<O> {
  readonly kind: "gather";
  readonly values: O;
  readonly indices: O;
  readonly out: O;
  /** Set where an earlier step made the indices, so that they cannot be out of range and no fault is raised. */
  readonly trusted: boolean;
}

/** Writes the kept rows (as `gather` moves them), their positions or both, and then zeros up to the count. */
export interface CompactStep<O> {
  readonly kind: "compact";
  /** Integers of up to 32 bits. */
  readonly flags: O;
  /** These two come together. */
  readonly values?: O;
  readonly out?: O;
  readonly indicesOut?: O;
  /** One word. */
  readonly kept: O;
}

/** Writes the value of each run of equal bits, and then zeros up to the count. */
export interface RunsStep<O> {
  readonly kind: "runs";
  /** Any type. */
  readonly values: O;
  readonly out: O;
  /** Has one more row than `values`, and no count. After the runs' starts, every row gets the values' count. */
  readonly starts: O;
  /** One word. */
  readonly kept: O;
}

/** The positions of each segment's first `k` keys in a stable sort, then 0xFFFFFFFF. Faults: `offsets`. */
export interface TopKStep<O> {
  readonly kind: "topK";
  readonly descending: boolean;
  readonly k: number;
  /** Any type. */
  readonly keys: O;
  readonly segments?: O;
  /** `k` rows for each segment, and no count. */
  readonly indices: O;
}

/** How many of `sorted` come before each query, in the order of a sort. Faults: `unsorted`, `count`. */
export interface SearchSortedStep<O> {
  readonly kind: "searchSorted";
  /** Whether those that equal the query count too. */
  readonly right: boolean;
  /** These two have one type, which is any. */
  readonly sorted: O;
  readonly queries: O;
  /** One word: how many rows of `sorted` are in use. More than it has raises `count`. */
  readonly sortedCount?: O;
  readonly out: O;
}

export type SelectionSteps<O> = GatherStep<O> | CompactStep<O> | RunsStep<O> | TopKStep<O> | SearchSortedStep<O>;
