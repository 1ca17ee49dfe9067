import type { Bytes } from "../types.ts";

export interface HashModeOptions {
  /** 32 bytes: a keyed hash. */
  key?: ArrayBufferView | ArrayBufferLike | undefined;
  /** Derives a key for this context. It excludes `key`. */
  context?: string | undefined;
}

export interface DigestOptions {
  /** Bytes of output, 32 by default. */
  length?: number | undefined;
  /** Gives lower-case text instead of bytes. */
  encoding?: "hex" | undefined;
}

export interface HasherOptions extends HashModeOptions, DigestOptions {
  /** What `save()` gave. It carries the key or context, so it excludes both. */
  state?: ArrayBufferView | ArrayBufferLike | undefined;
}

/** An incremental hash. It holds no backend memory, so it needs no disposal. */
export interface Hasher<Digest = Uint8Array<ArrayBuffer>> {
  /** The length of what `digest` would hash now, the bytes before a resume included. */
  readonly bytesHashed: number;
  /** Adds bytes, which are captured before this returns. */
  update(data: Bytes): Promise<void>;
  /** The hash of everything so far. More updates may follow. */
  digest(): Promise<Digest>;
  /**
   * The state as versioned bytes, the same on every backend. They hold the key and up to 1 KiB of the input. After an
   * update has failed, it is the state from before that update.
   */
  save(): Promise<Uint8Array<ArrayBuffer>>;
}
