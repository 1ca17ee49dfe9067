import type { Bytes, Resource } from "../types.ts";

/** Chooses among the three modes of BLAKE3. With neither option it is a plain hash. */
export interface HashModeOptions {
  /** 32 bytes: a keyed hash. */
  key?: ArrayBufferView | ArrayBufferLike | undefined;
  /** Derives a key for this context. It excludes `key`. */
  context?: string | undefined;
}

/** The form of a hash. */
export interface DigestOptions {
  /** Bytes of output, 32 by default. */
  length?: number | undefined;
  /** Gives lower-case text instead of bytes. */
  encoding?: "hex" | undefined;
}

/** Control over a long hash. They need a promised call, on data that is not resident. */
export interface StreamOptions {
  /** Cancels the source, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called with the number of bytes taken so far. */
  onProgress?: ((bytesHashed: number) => void) | undefined;
}

/** The options of `createHasher`. */
export interface HasherOptions extends HashModeOptions, DigestOptions {
  /** What `save()` gave. It carries the key or context, so it excludes both. */
  state?: ArrayBufferView | ArrayBufferLike | undefined;
}

/** An incremental hash. An idle one holds a few KiB and no backend memory, so disposing it is optional. */
export interface Hasher<Digest = Uint8Array<ArrayBuffer>> extends Resource {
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

/** A `Hasher` with no promises. */
export interface SyncHasher<Digest = Uint8Array<ArrayBuffer>> extends Resource {
  /** The length of what `digest` would hash now, the bytes before a resume included. */
  readonly bytesHashed: number;
  /** Adds bytes, and returns this hasher. */
  update(data: Bytes): this;
  /** The hash of everything so far. More updates may follow. */
  digest(): Digest;
  /** The state, as `Hasher.save` gives it. Either kind of hasher can resume from it. */
  save(): Uint8Array<ArrayBuffer>;
}
