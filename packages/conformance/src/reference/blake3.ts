// BLAKE3, as section 2 of its specification defines it. The names are the specification's.
const IV = Uint32Array.of(
  0x6a09e667,
  0xbb67ae85,
  0x3c6ef372,
  0xa54ff53a,
  0x510e527f,
  0x9b05688c,
  0x1f83d9ab,
  0x5be0cd19,
);
const MESSAGE_PERMUTATION = [2, 6, 3, 10, 7, 0, 4, 13, 1, 11, 12, 5, 9, 14, 15, 8];
const OUT_LEN = 32;
const BLOCK_LEN = 64;
const CHUNK_LEN = 1024;

const CHUNK_START = 1;
const CHUNK_END = 2;
const PARENT = 4;
const ROOT = 8;
const KEYED_HASH = 16;
const DERIVE_KEY_CONTEXT = 32;
const DERIVE_KEY_MATERIAL = 64;

/** The inputs of a node's last compression, which differs if the node is the root. */
export interface Node {
  h: number[];
  m: number[];
  t: number;
  b: number;
  d: number;
}

const rotateRight = (x: number, bits: number): number => (x >>> bits) | (x << (32 - bits));

function g(v: number[], a: number, b: number, c: number, d: number, x: number, y: number): void {
  v[a] = (v[a] + v[b] + x) | 0;
  v[d] = rotateRight(v[d] ^ v[a], 16);
  v[c] = (v[c] + v[d]) | 0;
  v[b] = rotateRight(v[b] ^ v[c], 12);
  v[a] = (v[a] + v[b] + y) | 0;
  v[d] = rotateRight(v[d] ^ v[a], 8);
  v[c] = (v[c] + v[d]) | 0;
  v[b] = rotateRight(v[b] ^ v[c], 7);
}

function compress({ h, m, t, b, d }: Node): number[] {
  const v = h.concat(IV[0] | 0, IV[1] | 0, IV[2] | 0, IV[3] | 0, t | 0, (t / 2 ** 32) | 0, b, d);
  for (let round = 0; round < 7; round++) {
    g(v, 0, 4, 8, 12, m[0], m[1]);
    g(v, 1, 5, 9, 13, m[2], m[3]);
    g(v, 2, 6, 10, 14, m[4], m[5]);
    g(v, 3, 7, 11, 15, m[6], m[7]);
    g(v, 0, 5, 10, 15, m[8], m[9]);
    g(v, 1, 6, 11, 12, m[10], m[11]);
    g(v, 2, 7, 8, 13, m[12], m[13]);
    g(v, 3, 4, 9, 14, m[14], m[15]);
    m = MESSAGE_PERMUTATION.map((from) => m[from]);
  }
  return v.map((word, i) => word ^ (i < 8 ? v[i + 8] : h[i - 8]));
}

export const chainingValue = (node: Node): number[] => compress(node).slice(0, 8);

/** Little-endian, padded with zeros. */
function toWords(bytes: Uint8Array, count: number): number[] {
  const words = new Array<number>(count).fill(0);
  for (let i = 0; i < bytes.length; i++) words[i >> 2] |= bytes[i] << (8 * (i & 3));
  return words;
}

function chunkNode(chunk: Uint8Array, t: number, key: number[], flags: number): Node {
  let h = key;
  for (let at = 0; ; at += BLOCK_LEN) {
    const block = chunk.subarray(at, at + BLOCK_LEN);
    const node = { h, m: toWords(block, 16), t, b: block.length, d: flags | (at === 0 ? CHUNK_START : 0) };
    if (at + BLOCK_LEN >= chunk.length) return { ...node, d: node.d | CHUNK_END };
    h = chainingValue(node);
  }
}

const parentNode = (left: number[], right: number[], key: number[], flags: number): Node => ({
  h: key,
  m: [...left, ...right],
  t: 0,
  b: BLOCK_LEN,
  d: flags | PARENT,
});

/** The left subtree is the largest power of two of leaves that leaves something for the right. */
function leftLength(length: number, leafLength: number): number {
  let split = leafLength;
  while (2 * split < length) split *= 2;
  return split;
}

export function treeNode(input: Uint8Array, firstChunk: number, key: number[], flags: number): Node {
  if (input.length <= CHUNK_LEN) return chunkNode(input, firstChunk, key, flags);
  const split = leftLength(input.length, CHUNK_LEN);
  const left = treeNode(input.subarray(0, split), firstChunk, key, flags);
  const right = treeNode(input.subarray(split), firstChunk + split / CHUNK_LEN, key, flags);
  return parentNode(chainingValue(left), chainingValue(right), key, flags);
}

/** The top of the tree whose leaves are two or more chaining values. */
export function nodeOverValues(values: Uint8Array, key: number[], flags: number): Node {
  const valueOver = (side: Uint8Array): number[] =>
    side.length === OUT_LEN ? toWords(side, 8) : chainingValue(nodeOverValues(side, key, flags));
  const split = leftLength(values.length, OUT_LEN);
  return parentNode(valueOver(values.subarray(0, split)), valueOver(values.subarray(split)), key, flags);
}

export function rootBytes(root: Node, length: number): Uint8Array {
  let block: number[] = [];
  return new Uint8Array(length).map((_, i) => {
    if (i % BLOCK_LEN === 0) block = compress({ ...root, t: i / BLOCK_LEN, d: root.d | ROOT });
    return block[(i % BLOCK_LEN) >> 2] >>> (8 * (i & 3));
  });
}

/** The key words and the flags of a plain, a keyed or a derive-key hash. */
export function modeOf(key?: Uint8Array, context?: Uint8Array): [key: number[], flags: number] {
  const iv = Array.from(IV, (word) => word | 0);
  if (key) return [toWords(key, 8), KEYED_HASH];
  if (!context) return [iv, 0];
  return [toWords(rootBytes(treeNode(context, 0, iv, DERIVE_KEY_CONTEXT), OUT_LEN), 8), DERIVE_KEY_MATERIAL];
}
