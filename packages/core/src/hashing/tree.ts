// The top of a BLAKE3 tree: the stack of subtrees that engines have hashed, and the last chunk.

import { inSlices } from "../pacing.ts";
import type { HashMode } from "../steps.ts";
import type { MaybePromise } from "../task.ts";

export const CHUNK_BYTES = 1024;
export const CV_BYTES = 32;
export const CV_WORDS = 8;
const BLOCK_BYTES = 64;
/** About a millisecond of the JavaScript compression function. */
export const COMPRESSIONS_IN_A_SLICE = 1024;

export const BLAKE3_FLAG = {
  chunkStart: 1,
  chunkEnd: 2,
  parent: 4,
  root: 8,
  keyedHash: 16,
  deriveKeyContext: 32,
  deriveKeyMaterial: 64,
} as const;

export const IV = Uint32Array.of(
  0x6a09e667,
  0xbb67ae85,
  0x3c6ef372,
  0xa54ff53a,
  0x510e527f,
  0x9b05688c,
  0x1f83d9ab,
  0x5be0cd19,
);

const PERMUTATION = [2, 6, 3, 10, 7, 0, 4, 13, 1, 11, 12, 5, 9, 14, 15, 8];
/** Which message word each of the seven rounds takes in each of its sixteen places. */
const SCHEDULE = new Uint8Array(7 * 16);
for (let i = 0; i < SCHEDULE.length; i++) SCHEDULE[i] = i < 16 ? i : PERMUTATION[SCHEDULE[i - 16]];

/** A compression that has not been done yet, because the root needs another flag. */
interface Node {
  readonly cv: Uint32Array;
  readonly block: Uint32Array;
  readonly counter: number;
  readonly blockBytes: number;
  readonly flags: number;
}

const state = new Int32Array(16);
const rotate = (x: number, bits: number): number => (x >>> bits) | (x << (32 - bits));

function mix(a: number, b: number, c: number, d: number, x: number, y: number): void {
  state[a] += state[b] + x;
  state[d] = rotate(state[d] ^ state[a], 16);
  state[c] += state[d];
  state[b] = rotate(state[b] ^ state[c], 12);
  state[a] += state[b] + y;
  state[d] = rotate(state[d] ^ state[a], 8);
  state[c] += state[d];
  state[b] = rotate(state[b] ^ state[c], 7);
}

/** Eight words are the chaining value, and sixteen a block of output. */
function compress({ cv, block, counter, blockBytes, flags }: Node, words: 8 | 16 = 8): Uint32Array {
  state.set(cv);
  for (let i = 0; i < 4; i++) state[8 + i] = IV[i];
  state[12] = counter;
  state[13] = counter / 2 ** 32;
  state[14] = blockBytes;
  state[15] = flags;
  for (let at = 0; at < SCHEDULE.length; at += 2) {
    const column = (at >> 1) & 3;
    const slant = (at >> 3) & 1;
    const b = 4 + ((column + slant) & 3);
    const c = 8 + ((column + 2 * slant) & 3);
    const d = 12 + ((column + 3 * slant) & 3);
    mix(column, b, c, d, block[SCHEDULE[at]] | 0, block[SCHEDULE[at + 1]] | 0);
  }
  const out = new Uint32Array(words);
  for (let i = 0; i < words; i++) out[i] = state[i] ^ (i < 8 ? state[i + 8] : cv[i - 8]);
  return out;
}

/** Pads with zeros. */
export function wordsOf(bytes: Uint8Array, words: number): Uint32Array {
  const result = new Uint32Array(words);
  for (let i = 0; i < bytes.length; i++) result[i >> 2] |= bytes[i] << (8 * i);
  return result;
}

export class HashTree {
  readonly mode: HashMode;
  /** One chaining value for each set bit of `chunks`, the largest subtree first. */
  readonly stack: Uint32Array[];
  chunks: number;

  constructor(mode: HashMode, stack: Uint32Array[] = [], chunks = 0) {
    this.mode = mode;
    this.stack = stack;
    this.chunks = chunks;
  }

  copy(): HashTree {
    return new HashTree(this.mode, [...this.stack], this.chunks);
  }

  /** Adds a subtree of 2^k chunks. More input must follow, or else what it merges into could be the root. */
  push(cv: Uint32Array, chunks: number): void {
    this.chunks += chunks;
    let merged = cv;
    for (let count = this.chunks / chunks; count % 2 === 0; count /= 2) {
      merged = compress(this.#parent(this.stack.pop() as Uint32Array, merged));
    }
    this.stack.push(merged);
  }

  /** The root over the subtrees so far and then `lastChunk`. */
  rootOverChunk(lastChunk: Uint8Array): Node {
    return this.#rootOver(this.#chunk(lastChunk), this.stack.length);
  }

  /** The root over the subtrees so far, of which there is at least one, and then a last one. */
  rootOverSubtree(cv: Uint32Array): Node {
    const top = this.stack.length - 1;
    return this.#rootOver(this.#parent(this.stack[top], cv), top);
  }

  /** Adds all chunks of `bytes` but the last, which it gives. This is plain JavaScript, and so slow. */
  pushAllButLast(bytes: Uint8Array): Uint8Array {
    let at = 0;
    for (; at + CHUNK_BYTES < bytes.length; at += CHUNK_BYTES) {
      this.push(compress(this.#chunk(bytes.subarray(at, at + CHUNK_BYTES))), 1);
    }
    return bytes.subarray(at);
  }

  #rootOver(last: Node, depth: number): Node {
    let node = last;
    for (let level = depth - 1; level >= 0; level--) node = this.#parent(this.stack[level], compress(node));
    return { ...node, flags: node.flags | BLAKE3_FLAG.root };
  }

  #parent(left: Uint32Array, right: Uint32Array): Node {
    const block = new Uint32Array(16);
    block.set(left);
    block.set(right, 8);
    const flags = this.mode.flags | BLAKE3_FLAG.parent;
    return { cv: this.mode.key, block, counter: 0, blockBytes: BLOCK_BYTES, flags };
  }

  #chunk(chunk: Uint8Array): Node {
    let cv = this.mode.key;
    for (let at = 0; ; at += BLOCK_BYTES) {
      const bytes = chunk.subarray(at, at + BLOCK_BYTES);
      const last = at + BLOCK_BYTES >= chunk.length;
      const flags = this.mode.flags | (at === 0 ? BLAKE3_FLAG.chunkStart : 0) | (last ? BLAKE3_FLAG.chunkEnd : 0);
      const node = { cv, block: wordsOf(bytes, 16), counter: this.chunks, blockBytes: bytes.length, flags };
      if (last) return node;
      cv = compress(node);
    }
  }
}

/** Fills `out` with the hash that a root stands for. */
export function writeHash(root: Node, out: Uint8Array, blocking: boolean): MaybePromise<void> {
  const writeBlocks = (begin: number, end: number): void => {
    for (let at = begin; at < end; at += BLOCK_BYTES) {
      const words = compress({ ...root, counter: at / BLOCK_BYTES }, 16);
      for (let i = 0; i < BLOCK_BYTES && at + i < end; i++) out[at + i] = words[i >> 2] >>> (8 * i);
    }
  };
  return inSlices(out.length, blocking, writeBlocks, COMPRESSIONS_IN_A_SLICE * BLOCK_BYTES);
}

/** For the few bytes that are no user's data: a derive-key context, and the checksum of a saved state. */
export function hashSmall(bytes: Uint8Array, mode: HashMode): Uint8Array {
  const tree = new HashTree(mode);
  const out = new Uint8Array(CV_BYTES);
  writeHash(tree.rootOverChunk(tree.pushAllButLast(bytes)), out, true);
  return out;
}
