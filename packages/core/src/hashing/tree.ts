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

/** A message of 2^53 bytes has 2^43 chunks. */
export const STACK_WORDS = 43 * CV_WORDS;

export class HashTree {
  readonly mode: HashMode;
  /** Where the tree starts, if it is only a subtree of a longer message. Its top is then no root. */
  readonly firstChunk: number | undefined;
  chunks = 0;
  #stack: Uint32Array | undefined;

  constructor(mode: HashMode, firstChunk?: number) {
    this.mode = mode;
    this.firstChunk = firstChunk;
  }

  /** Place k holds the chaining value of 2^k chunks if bit k of `chunks` is set. Short messages never need it. */
  get stack(): Uint32Array {
    this.#stack ??= new Uint32Array(STACK_WORDS);
    return this.#stack;
  }

  /** The number in the whole message of the chunk that comes next. */
  get nextChunk(): number {
    return (this.firstChunk ?? 0) + this.chunks;
  }

  /** Views of the stack's places that are in use, the smallest subtree first. */
  subtrees(): Uint32Array[] {
    const found = [];
    for (let level = 0, count = this.chunks; count > 0; level++, count = Math.floor(count / 2)) {
      if (count % 2 === 1) found.push(this.#place(level));
    }
    return found;
  }

  copy(): HashTree {
    const copy = new HashTree(this.mode, this.firstChunk);
    copy.chunks = this.chunks;
    copy.#stack = this.#stack?.slice();
    return copy;
  }

  /** Adds a subtree of 2^k chunks. More input must follow, or else what it merges into could be the root. */
  push(cv: Uint32Array, chunks: number): void {
    this.chunks += chunks;
    let merged = cv;
    let level = Math.round(Math.log2(chunks));
    for (let count = this.chunks / chunks; count % 2 === 0; count /= 2) {
      merged = compress(this.#parent(this.#place(level++), merged));
    }
    this.#place(level).set(merged);
  }

  /** The top node over the subtrees so far and then `lastChunk`. */
  topOverChunk(lastChunk: Uint8Array): Node {
    return this.#topOver(this.#chunk(lastChunk), this.subtrees());
  }

  /** The top node over the subtrees so far, of which there is at least one, and then a last one. */
  topOverSubtree(cv: Uint32Array): Node {
    const [smallest, ...larger] = this.subtrees();
    return this.#topOver(this.#parent(smallest, cv), larger);
  }

  /** Adds all chunks of `bytes` but the last, which it gives. This is plain JavaScript, and so slow. */
  pushAllButLast(bytes: Uint8Array): Uint8Array {
    let at = 0;
    for (; at + CHUNK_BYTES < bytes.length; at += CHUNK_BYTES) {
      this.push(compress(this.#chunk(bytes.subarray(at, at + CHUNK_BYTES))), 1);
    }
    return bytes.subarray(at);
  }

  #place(level: number): Uint32Array {
    return this.stack.subarray(CV_WORDS * level, CV_WORDS * (level + 1));
  }

  #topOver(last: Node, subtrees: readonly Uint32Array[]): Node {
    let node = last;
    for (const left of subtrees) node = this.#parent(left, compress(node));
    return this.firstChunk === undefined ? { ...node, flags: node.flags | BLAKE3_FLAG.root } : node;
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
      const node = { cv, block: wordsOf(bytes, 16), counter: this.nextChunk, blockBytes: bytes.length, flags };
      if (last) return node;
      cv = compress(node);
    }
  }
}

/** Hashes on the calling thread with one copy and no program, where planning would cost more than hashing. */
export interface DirectHasher {
  /** The 32-byte hash of a message, or undefined if it is not short. */
  hash(message: Uint8Array, mode: HashMode): Uint8Array<ArrayBuffer> | undefined;
  /** Adds parts that together are whole chunks. More input must follow. */
  push(tree: HashTree, parts: readonly Uint8Array[]): void;
  /** The 32 bytes of the top node over a tree and then `length` bytes of a short buffer. The tree stays as it is. */
  finish(tree: HashTree, rest: Uint8Array, length: number): Uint8Array<ArrayBuffer>;
}

/** Fills `out` with the hash that a root stands for, or with the chaining value of any other top node. */
export function writeHash(top: Node, out: Uint8Array, blocking: boolean): MaybePromise<void> {
  const writeBlocks = (begin: number, end: number): void => {
    for (let at = begin; at < end; at += BLOCK_BYTES) {
      const words = compress({ ...top, counter: top.counter + at / BLOCK_BYTES }, 16);
      for (let i = 0; i < BLOCK_BYTES && at + i < end; i++) out[at + i] = words[i >> 2] >>> (8 * i);
    }
  };
  return inSlices(out.length, blocking, writeBlocks, COMPRESSIONS_IN_A_SLICE * BLOCK_BYTES);
}

/** For the few bytes that are no user's data: a derive-key context, and the checksum of a saved state. */
export function hashSmall(bytes: Uint8Array, mode: HashMode): Uint8Array {
  const tree = new HashTree(mode);
  const out = new Uint8Array(CV_BYTES);
  writeHash(tree.topOverChunk(tree.pushAllButLast(bytes)), out, true);
  return out;
}
