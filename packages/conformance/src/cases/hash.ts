import type { Random } from "../random.ts";
import { type Case, CaseList, MILLION, type Typical } from "./case.ts";
import { noise, offsets, words } from "./data.ts";

const CHUNK = 1024;
const CONTEXT = "samebits conformance — ключ";
const bytes = (random: Random, length: number): Uint8Array => noise(random, Uint8Array, length);
const MODES = {
  plain: () => ({}),
  keyed: (random: Random) => ({ key: bytes(random, 32) }),
  "derive-key": () => ({ context: CONTEXT }),
};

export function hashCases(): Case[] {
  const list = new CaseList("hash");
  list.sweep("plain", (random, length) => [bytes(random, length), {}]);
  // Full and lopsided trees, to each side of the chunks in a SIMD batch (4, 8) and in a workgroup (64 to 256).
  for (const chunks of [9, 11, 15, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 515]) {
    list.add(`${chunks} chunks`, (random) => [bytes(random, chunks * CHUNK - (chunks % 2) * random.below(CHUNK)), {}]);
  }
  for (const [mode, options] of Object.entries(MODES)) {
    list.essential(`${mode}, long output`, (random) => [
      bytes(random, 5 * CHUNK + 7),
      { ...options(random), length: 131 },
    ]);
    // The root is an empty block, a whole block, a whole chunk, a parent, and a parent of other workgroups' results.
    for (const length of [0, 64, CHUNK, CHUNK + 1, 300 * CHUNK + 1]) {
      list.add(`${mode}, ${length} bytes, 70 out`, (random) => [
        bytes(random, length),
        { ...options(random), length: 70 },
      ]);
    }
  }
  // Around a word, the default and an output block; then more blocks than a workgroup has invocations.
  for (const length of [0, 1, 3, 31, 33, 63, 64, 65, 20_001]) {
    list.add(`${length} bytes of output`, (random) => [bytes(random, 2 * CHUNK + 1), { length }]);
  }
  list.add("an empty context", (random) => [bytes(random, 10), { context: "" }]);
  list.add("a context of several chunks", (random) => [bytes(random, 10), { context: CONTEXT.repeat(100) }]);
  list.add("hex", (random) => [bytes(random, 3000), { encoding: "hex", length: 5 }]);
  list.add("a string with a lone surrogate", () => ["naïve 😀 \ud800", {}]);
  list.add("an ArrayBuffer", (random) => [bytes(random, 2049).buffer, {}]);
  list.add("a view of floats", (random) => [noise(random, Float32Array, 1025), {}]);
  list.add("an empty Blob", () => [new Blob([]), {}]);
  list.add("a Blob", (random) => [new Blob([bytes(random, 200 * CHUNK + 1).slice()]), MODES.keyed(random)]);
  // The last has more than 256² chunks: three levels of workgroups.
  list.sizes("plain", [MILLION, 2 ** 23, 2 ** 26 + 2 ** 20 + 1], (random, length) => [bytes(random, length), {}]);
  const message = new Uint8Array(4);
  list.refuses({
    "a number": [7, {}],
    "a short key": [message, { key: new Uint8Array(31) }],
    "a key with a context": [message, { key: new Uint8Array(32), context: "c" }],
    "a negative length": [message, { length: -1 }],
    "an unknown encoding": [message, { encoding: "base64" }],
    "an unknown option": [message, { size: 32 }],
  });
  return list.cases;
}

export function hasherCases(): Case[] {
  const list = new CaseList("createHasher");
  const splits = {
    "empty updates": [0, 0, 1, 0],
    "updates that end on blocks and chunks": [63, 1, 960, 1, 1023, 2048, 4096],
    "a large update after an odd one": [1025, 70 * CHUNK, 1, 57 * CHUNK - 2],
  };
  for (const [name, lengths] of Object.entries(splits)) {
    for (const [mode, options] of Object.entries(MODES)) {
      const pieces = (random: Random): Uint8Array[] => lengths.map((length) => bytes(random, length));
      list.add(
        `${mode}, ${name}`,
        (random) => [pieces(random), options(random)],
        mode === "keyed" ? "quick" : "standard",
      );
    }
  }
  list.add("long hex digests", (random) => [[bytes(random, 3000), bytes(random, 1)], { length: 99, encoding: "hex" }]);
  list.sizes("two long updates", [3 * MILLION], (random, n) => [[bytes(random, n), bytes(random, n)], {}]);
  list.refuses({ "a long key": [[new Uint8Array(1)], { key: new Uint8Array(33) }] });
  return list.cases;
}

export function hashManyCases(): Case[] {
  const list = new CaseList("hashMany");
  const mixed = [0, 1, 64, 65, 1023, 1024, 1025, 0, 2048, 3073, 40 * CHUNK + 5, 7, 8 * CHUNK, 0];
  const ends = words(mixed.length + 1, (i) => mixed.slice(0, i).reduce((sum, length) => sum + length, 0));
  for (const [mode, options] of Object.entries(MODES)) {
    list.essential(`${mode}, mixed sizes`, (random) => [
      bytes(random, ends[mixed.length]),
      { ...options(random), offsets: ends },
    ]);
  }
  list.add("a list", (random) => [mixed.map((length) => bytes(random, length)), {}]);
  list.add("a list, as hex", (random) => [["", "abc", bytes(random, 3000)], { encoding: "hex" }]);
  list.add("offsets, as hex", (random) => [bytes(random, 99), { offsets: Uint32Array.of(0, 9, 99), encoding: "hex" }]);
  list.add("an empty list", () => [[], {}]);
  list.essential("no messages", () => [new Uint8Array(0), { offsets: Uint32Array.of(0) }]);
  list.essential("only empty messages", () => [new Uint8Array(0), { offsets: new Uint32Array(4) }]);
  list.add("offsets that leave bytes at both ends", (random) => [
    bytes(random, 99),
    { offsets: Uint32Array.of(3, 9, 70) },
  ]);
  list.add("one long message among short ones", (random) => [
    bytes(random, 300 * CHUNK),
    { offsets: Uint32Array.of(0, 1, 299 * CHUNK + 2, 300 * CHUNK) },
  ]);
  // To each side of a workgroup of messages, and several tiles of them.
  for (const messages of [63, 64, 65, 255, 256, 257, 4097]) {
    list.add(`${messages} short messages`, (random) => [
      bytes(random, 50 * messages),
      { offsets: offsets(random, 50 * messages, messages - 3) },
    ]);
  }
  list.sizes("messages of a few chunks", [500_001, 16 * MILLION], (random, length) => [
    bytes(random, length),
    { offsets: offsets(random, length, length >> 11) },
  ]);
  list.faults("offsets that fall", (random) => [bytes(random, 99), { offsets: Uint32Array.of(0, 50, 20, 99) }]);
  list.faults("offsets past the end", (random) => [bytes(random, 99), { offsets: Uint32Array.of(0, 50, 0xffffff00) }]);
  list.refuses({
    "bytes without offsets": [new Uint8Array(4), {}],
    "an unknown encoding": [["a"], { encoding: "base64" }],
    "an empty table of offsets": [new Uint8Array(4), { offsets: new Uint32Array(0) }],
  });
  return list.cases;
}

export function hashSubtreeCases(): Case[] {
  const list = new CaseList("hashSubtree");
  list.essential("a short last piece", (random) => [bytes(random, 5 * CHUNK + 7), { offset: 24 * CHUNK }]);
  // One chunk is its own top node, and then there are one and two levels of workgroups, and of tiles.
  for (const length of [1, CHUNK, CHUNK + 1, 64 * CHUNK, 512 * CHUNK, 600 * CHUNK + 1]) {
    list.add(`${length} bytes`, (random) => [bytes(random, length), { offset: 3 * 2 ** 20 }]);
  }
  for (const [mode, options] of Object.entries(MODES)) {
    list.add(`${mode}, past 2^32 chunks`, (random) => [
      bytes(random, 4 * CHUNK),
      { ...options(random), offset: 2 ** 52 + 4 * CHUNK },
    ]);
  }
  list.add("the first piece", (random) => [bytes(random, 2 * CHUNK), { offset: 0 }]);
  list.add("a string", () => ["naïve", { offset: CHUNK }]);
  for (const length of [1, CHUNK + 1, 128 * CHUNK]) {
    list.add(`a Blob of ${length} bytes`, (random) => [new Blob([bytes(random, length).slice()]), { offset: 2 ** 45 }]);
  }
  list.sizes("plain", [2 ** 23, 2 ** 26 + 1], (random, length) => [bytes(random, length), { offset: 2 ** 27 }]);
  list.refuses({
    "no offset": [new Uint8Array(4), {}],
    "an offset inside a chunk": [new Uint8Array(4), { offset: 512 }],
    "an empty piece": [new Uint8Array(0), { offset: CHUNK }],
    "an empty Blob": [new Blob([]), { offset: 0 }],
    "a first piece that is no power of two": [new Uint8Array(3 * CHUNK), { offset: 0 }],
    "a first piece of half a chunk": [new Uint8Array(CHUNK / 2), { offset: 0 }],
    "a first Blob that is no power of two": [new Blob([new Uint8Array(3 * CHUNK)]), { offset: 0 }],
    "a piece too long for its offset": [new Uint8Array(2 * CHUNK + 1), { offset: 6 * CHUNK }],
    "a Blob too long for its offset": [new Blob([new Uint8Array(CHUNK + 1)]), { offset: CHUNK }],
  });
  return list.cases;
}

export function mergeSubtreesCases(): Case[] {
  const list = new CaseList("mergeSubtrees");
  list.essential("keyed, long output", (random) => [bytes(random, 32 * 7), { ...MODES.keyed(random), length: 131 }]);
  // To each side of a workgroup and of a tile.
  for (const values of [2, 3, 8, 255, 256, 257, 8192, 8193, 20_001]) {
    list.add(`${values} values`, (random) => [bytes(random, 32 * values), {}]);
  }
  list.add("derive-key, as hex", (random) => [bytes(random, 96), { context: CONTEXT, encoding: "hex" }]);
  list.sizes("plain", [MILLION], (random, values) => [bytes(random, 32 * values), {}]);
  list.refuses({ "one value": [new Uint8Array(32), {}], "part of a value": [new Uint8Array(65), {}] });
  return list.cases;
}

export const typicalHashSubtree: Typical<"hashSubtree"> = (r, n) => [bytes(r, 4 * n || 1), { offset: 2 ** 32 }];

export const typicalMergeSubtrees: Typical<"mergeSubtrees"> = (r, n) => [bytes(r, 32 * Math.max(2, n >> 3)), {}];

export const typicalHash: Typical<"hash"> = (r, n) => [bytes(r, 4 * n), {}];

export const typicalHasher: Typical<"createHasher"> = (r, n) => [[bytes(r, 3 * n), bytes(r, n)], {}];

export const typicalHashMany: Typical<"hashMany"> = (r, n) => [bytes(r, 4 * n), { offsets: offsets(r, 4 * n, n >> 9) }];
