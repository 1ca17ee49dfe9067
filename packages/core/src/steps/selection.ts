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

export type SelectionSteps<O> = GatherStep<O> | CompactStep<O>;
