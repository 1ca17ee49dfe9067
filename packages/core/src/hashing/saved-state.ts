// A hasher's saved state. Every released version must keep opening.
//
// Version 1, little-endian: "SBH3", u32 version, u32 mode flags, u64 bytes hashed, the 32-byte key, the stack's
// chaining values (largest subtree first), the last chunk (1 to 1024 bytes, or none if nothing was hashed), and the
// BLAKE3 hash of all that.
//
// Version 2 is written only when the last update ended in the first half of a surrogate pair. It has that code unit as
// a u16 before the hash, and "bytes hashed" leaves it out.
import { refusal } from "../checks.ts";
import { bytesOf } from "../elements.ts";
import { PLAIN } from "./options.ts";
import { BLAKE3_FLAG, CHUNK_BYTES, CV_BYTES, CV_WORDS, HashTree, hashSmall, wordsOf } from "./tree.ts";

const MAGIC = 0x33484253;
const HALF_PAIR_BYTES: Record<number, number | undefined> = { 1: 0, 2: 2 };
const AT = { magic: 0, version: 4, flags: 8, bytesHashed: 12, key: 20, stack: 52 } as const;
const MODE_FLAGS: readonly number[] = [0, BLAKE3_FLAG.keyedHash, BLAKE3_FLAG.deriveKeyMaterial];

export interface HasherState {
  readonly tree: HashTree;
  readonly lastChunk: Uint8Array;
  /** The first half of a surrogate pair, or "". */
  readonly halfPair: string;
}

export function encodeState({ tree, lastChunk, halfPair }: HasherState): Uint8Array<ArrayBuffer> {
  const stack = tree.subtrees().reverse();
  const chunkAt = AT.stack + CV_BYTES * stack.length;
  const halfPairAt = chunkAt + lastChunk.length;
  const checksumAt = halfPairAt + 2 * halfPair.length;
  const bytes = new Uint8Array(checksumAt + CV_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint32(AT.magic, MAGIC, true);
  view.setUint32(AT.version, halfPair ? 2 : 1, true);
  view.setUint32(AT.flags, tree.mode.flags, true);
  view.setBigUint64(AT.bytesHashed, BigInt(tree.chunks * CHUNK_BYTES + lastChunk.length), true);
  for (const [i, words] of [tree.mode.key, ...stack].entries()) bytes.set(bytesOf(words), AT.key + CV_BYTES * i);
  bytes.set(lastChunk, chunkAt);
  if (halfPair) view.setUint16(halfPairAt, halfPair.charCodeAt(0), true);
  bytes.set(hashSmall(bytes.subarray(0, checksumAt), PLAIN), checksumAt);
  return bytes;
}

export function decodeState(bytes: Uint8Array): HasherState {
  const reject = (got: string): Error => refusal(`state: got ${got}, expected the bytes that save() gave`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < AT.stack + CV_BYTES || view.getUint32(AT.magic, true) !== MAGIC) {
    throw reject(`${bytes.length} bytes that are not a whole hasher state`);
  }
  const version = view.getUint32(AT.version, true);
  const halfPairBytes = HALF_PAIR_BYTES[version];
  if (halfPairBytes === undefined) throw reject(`a state of version ${version}, which this release does not know`);

  const bytesHashed = Number(view.getBigUint64(AT.bytesHashed, true));
  const flags = view.getUint32(AT.flags, true);
  const chunks = Math.max(0, Math.ceil(bytesHashed / CHUNK_BYTES) - 1);
  const depth = chunks.toString(2).replaceAll("0", "").length;
  const chunkAt = AT.stack + CV_BYTES * depth;
  const halfPairAt = chunkAt + bytesHashed - chunks * CHUNK_BYTES;
  const checksumAt = halfPairAt + halfPairBytes;
  const intact =
    Number.isSafeInteger(bytesHashed) &&
    MODE_FLAGS.includes(flags) &&
    bytes.length === checksumAt + CV_BYTES &&
    hashSmall(bytes.subarray(0, checksumAt), PLAIN).every((byte, i) => byte === bytes[checksumAt + i]);
  if (!intact) throw reject("a truncated or altered state");

  const wordsAt = (at: number): Uint32Array => wordsOf(bytes.subarray(at, at + CV_BYTES), CV_WORDS);
  const tree = new HashTree({ key: wordsAt(AT.key), flags });
  tree.chunks = chunks;
  for (const [i, place] of tree.subtrees().reverse().entries()) place.set(wordsAt(AT.stack + CV_BYTES * i));
  return {
    tree,
    lastChunk: bytes.subarray(chunkAt, halfPairAt),
    halfPair: halfPairBytes > 0 ? String.fromCharCode(view.getUint16(halfPairAt, true)) : "",
  };
}
