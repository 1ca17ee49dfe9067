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

export type ByteSteps<O> = ClearStep<O> | CopyStep<O> | BlitStep<O>;
