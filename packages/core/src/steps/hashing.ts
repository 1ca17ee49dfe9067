/** BLAKE3's key words and domain flags, which together are its mode. */
export interface HashMode {
  readonly key: Uint32Array;
  readonly flags: number;
}

/** BLAKE3 of `data`, as many bytes as `out` holds. Both are u8. */
export interface HashStep<O> {
  readonly kind: "hash";
  readonly mode: HashMode;
  readonly data: O;
  /** Set if `data` is not the message, but the chaining values of its two or more subtrees. */
  readonly ofValues?: true;
  readonly out: O;
}

/** The 32-byte chaining value of a subtree that is not the root: 1 byte to 2^k chunks of u8, from a multiple of 2^k. */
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

export type HashSteps<O> = HashStep<O> | HashSubtreeStep<O> | HashManyStep<O>;
