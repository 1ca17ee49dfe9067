// The input of a hasher that is not yet on its way to the tree.
import { ELEMENTS } from "../elements.ts";
import { checkBytes, newArray } from "../views.ts";
import { BATCH_BYTES, type Room } from "./room.ts";
import { CHUNK_BYTES, type DirectHasher, type HashTree } from "./tree.ts";

/** What any hasher may keep: a chunk for each of four SIMD lanes. */
export const KEPT_BYTES = 4 * CHUNK_BYTES;
/** Allocating a buffer takes as long as hashing a short message, so short ones are cut from a slab. */
const SLAB_BYTES = 2 * KEPT_BYTES;
const MIN_BUFFER_BYTES = 128;
const NO_BYTES = new Uint8Array(0);

export interface Tail {
  /** Where it starts in the hasher's input. */
  readonly start: number;
  /** Its bytes are the first `length` of these. Only `hashDirectly` changes them. */
  readonly buffer: Uint8Array;
  readonly length: number;
}

export const emptyTail = (start: number): Tail => ({ start, buffer: NO_BYTES, length: 0 });

export const bytesOfTail = ({ buffer, length }: Tail): Uint8Array => buffer.subarray(0, length);

/** The bytes before the last chunk, which is hashed differently if it ends the message. */
const beforeLastChunk = (length: number): number => (Math.ceil(length / CHUNK_BYTES) - 1) * CHUNK_BYTES;

let slab = new ArrayBuffer(0);
let slabLeft = 0;

function newBuffer(length: number): Uint8Array {
  if (length > KEPT_BYTES) return newArray(ELEMENTS.u8, length) as Uint8Array;
  if (length > slabLeft) [slab, slabLeft] = [new ArrayBuffer(SLAB_BYTES), SLAB_BYTES];
  slabLeft -= length;
  return new Uint8Array(slab, slabLeft, length);
}

/** Adds bytes. The buffer grows to no more than `most` bytes, unless it must. */
export function append(tail: Tail, bytes: Uint8Array, most: number): Tail {
  const length = tail.length + bytes.length;
  let { buffer } = tail;
  if (length > buffer.length) {
    const ample = Math.min(Math.max(4 * length, MIN_BUFFER_BYTES), most);
    buffer = newBuffer(Math.max(length, ample));
    if (tail.length > 0) buffer.set(bytesOfTail(tail));
  }
  buffer.set(bytes, tail.length);
  return { start: tail.start, buffer, length };
}

/**
 * Adds bytes, and moves to `full` each batch that they complete, and whatever else there is no room to keep. Batches
 * end at multiples of their size.
 */
export function gather(before: Tail, bytes: Uint8Array, room: Room | undefined, full: Uint8Array[]): Tail {
  const most = room?.use() ?? 0;
  let tail = before;
  for (let at = 0; at < bytes.length; ) {
    const end = tail.start + tail.length;
    const free = Math.ceil((tail.start + 1) / BATCH_BYTES) * BATCH_BYTES - end;
    if (free > 0) {
      tail = append(tail, bytes.subarray(at, at + free), most);
      at += free;
    } else if (free < 0) {
      // Short updates were appended across the end of a batch.
      tail = flush(tail, full);
    } else {
      // The batch has waited for one more byte, which shows that it does not hold the last chunk.
      full.push(bytesOfTail(tail));
      tail = { start: end, buffer: room?.takeSpare() ?? NO_BYTES, length: 0 };
    }
  }
  return tail.length > most ? flush(tail, full) : tail;
}

/** Moves all but the last chunk to `full`, and lets go of the buffer. */
export function flush(tail: Tail, full: Uint8Array[]): Tail {
  const flushed = Math.max(0, beforeLastChunk(tail.length));
  if (flushed > 0) full.push(tail.buffer.subarray(0, flushed));
  return append(emptyTail(tail.start + flushed), tail.buffer.subarray(flushed, tail.length), CHUNK_BYTES);
}

/** Adds a tail and then `bytes` to the tree at once, but for the last chunk. */
export function hashDirectly(hasher: DirectHasher, tree: HashTree, tail: Tail, bytes: Uint8Array = NO_BYTES): Tail {
  const hashed = Math.max(0, beforeLastChunk(tail.length + bytes.length));
  const ofTail = Math.min(hashed, tail.length);
  hasher.push(tree, [tail.buffer.subarray(0, ofTail), bytes.subarray(0, hashed - ofTail)]);
  const buffer = tail.buffer.length > KEPT_BYTES ? NO_BYTES : tail.buffer;
  const rest = append({ start: tail.start + hashed, buffer, length: 0 }, tail.buffer.subarray(ofTail, tail.length), 0);
  return append(rest, bytes.subarray(hashed - ofTail), KEPT_BYTES);
}

const ascii = new Uint8Array(MIN_BUFFER_BYTES);

/** UTF-8 that lasts until the next call. A loop is several times quicker than `TextEncoder` on short, plain text. */
export function encodeBriefly(text: string): Uint8Array {
  const { length } = text;
  let plain = length <= ascii.length;
  for (let i = 0; plain && i < length; i++) {
    const code = text.charCodeAt(i);
    ascii[i] = code;
    plain = code < 0x80;
  }
  return plain ? ascii.subarray(0, length) : checkBytes(text, "data");
}
