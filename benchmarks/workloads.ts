// The operations, options and inputs beyond the seven primitives' plain forms.

import { DEFINITIONS, forest, iota, type Operation, type Random, TREE_SHAPES } from "@samebits/conformance";
import {
  addends,
  bytes,
  countName,
  depths,
  type Mesh,
  refitMesh,
  refitTerrain,
  type Shape,
  sizeName,
  terrain,
  type Workload,
  words,
} from "@samebits/conformance/bench";
import { OPERATIONS, type OperationName } from "@samebits/core";
import { boxesOf, bunnies, completeTree } from "./meshes.ts";

export const K = 2 ** 10;
export const M = 2 ** 20;
export const HARD_SHAPES: readonly Shape[] = ["sorted", "all-equal", "skewed"];
const WRAPPING = { overflow: "wrap" } as const;

const workload = (operation: Operation, name: string, args: Workload["args"]): Workload => ({ operation, name, args });

/** Offsets from 0 to `length`, `step` apart. */
export function everyStep(length: number, step: number): Uint32Array {
  return iota(Math.ceil(length / step) + 1).map((i) => Math.min(i * step, length));
}

/** Offsets from 0 to `length` whose gaps are from nothing to 64 Ki, most of them short. */
function unevenSteps(random: Random, length: number): Uint32Array {
  const offsets = [0];
  for (let at = 0; at < length; offsets.push(at)) at = Math.min(length, at + random.below(2 << random.below(16)));
  return Uint32Array.from(offsets);
}

const wideWords = (random: Random, count: number): BigUint64Array =>
  new BigUint64Array(words(random, 2 * count).buffer);

export const sortDepths = (count: number): Workload =>
  workload("radixSort", `sort ${countName(count)} pairs, float depths`, (r) => [
    depths(r, count),
    { values: iota(count) },
  ]);

export const sortNarrowPairs = (count: number): Workload =>
  workload("radixSort", `sort ${countName(count)} pairs, keys below 64k`, (r) => [
    words(r, count, 64 * K),
    { values: iota(count) },
  ]);

export const sortWideKeys = (count: number): Workload =>
  workload("radixSort", `sort ${countName(count)} keys, u64`, (r) => [wideWords(r, count), {}]);

/** Milliseconds since 1970, within one year. */
export const sortTimestamps = (count: number): Workload =>
  workload("radixSort", `sort ${countName(count)} timestamps, f64`, (r) => [
    new Float64Array(count).map(() => Date.UTC(2025, 0) + r.below(365 * 86_400_000)),
    {},
  ]);

export const sortSegments = (count: number, each: number): Workload =>
  workload("radixSort", `sort ${countName(count)} keys, segments of ${countName(each)}`, (r) => [
    words(r, count),
    { segments: everyStep(count, each) },
  ]);

export const groupKeys = (count: number, bins: number): Workload =>
  workload("countingSort", `countingSort ${countName(count)}, ${countName(bins)} bins`, (r) => [
    words(r, count, bins),
    { bins },
  ]);

export const histogramOfFloats = (count: number): Workload =>
  workload("histogram", `histogram ${countName(count)} floats, 100 edges`, (r) => [
    depths(r, count),
    { edges: Float32Array.from(iota(100)) },
  ]);

export const scanWrapping = (count: number): Workload =>
  workload("scan", `scan ${countName(count)}`, (r) => [words(r, count), WRAPPING]);

export const scanFlags = (count: number): Workload =>
  workload("scan", `scan ${countName(count)} zeros and ones`, (r) => [words(r, count, 2), {}]);

export const sumFloats = (count: number): Workload =>
  workload("scan", `scan ${countName(count)}, exact float sum`, (r) => [depths(r, count), {}]);

/** Probabilities from logits that are spread over 40, as a language model's are. */
export const sumSoftmax = (count: number): Workload =>
  workload("scan", `scan ${countName(count)}, exact sum of softmax output`, (r) => {
    const weights = new Float32Array(count).map(() => Math.exp(-20 * (r.fraction() + r.fraction())));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return [weights.map((weight) => weight / total), {}];
  });

export const reduceWords = (count: number): Workload =>
  workload("reduce", `reduce ${countName(count)}, a sum that fits`, (r) => [addends(r, count), {}]);

export const sumSegments = (operation: "scan" | "reduce", count: number): Workload =>
  workload(operation, `${operation} ${countName(count)}, segments, sums that fit`, (r) => [
    addends(r, count),
    { segments: unevenSteps(r, count) },
  ]);

export const scatterSums = (count: number): Workload =>
  workload("scatter", `scatter ${countName(count)}, sums that fit`, (r) => [
    addends(r, count),
    words(r, count, count),
    { length: count, combine: "sum" },
  ]);

export const gatherWords = (count: number): Workload =>
  workload("gather", `gather ${countName(count)}`, (r) => [words(r, count), words(r, count, count), {}]);

export const compactHalf = (count: number): Workload =>
  workload("compact", `compact ${countName(count)}, half kept`, (r) => [words(r, count), words(r, count, 2), {}]);

export const hashMessages = (count: number, size: number): Workload =>
  workload("hashMany", `hashMany ${countName(count)} of ${sizeName(size)}`, (r) => [
    bytes(r, count * size),
    { offsets: everyStep(count * size, size) },
  ]);

export const buildOver = (name: string, makeMesh: (random: Random) => Mesh): Workload =>
  workload("buildBvh", `buildBvh ${name}`, (r) => [makeMesh(r)]);

export const buildTerrain = (triangles: number): Workload =>
  buildOver(`${countName(triangles)} triangles`, (r) => terrain(r, triangles));

export const refitCompleteTree = (leaves: number): Workload =>
  workload("refit", `refit ${countName(leaves)} leaves, complete tree`, (r) => [
    completeTree(leaves),
    {},
    { boxes: boxesOf(terrain(r, leaves)) },
  ]);

export const refitBuiltTree = (leaves: number): Workload =>
  workload("refit", `refit ${countName(leaves)} leaves, built tree`, async (r, treeBuilder) => {
    const [nodes, layout, mesh] = await refitTerrain(leaves).args(r, treeBuilder);
    return [nodes, layout, { boxes: boxesOf(mesh as Mesh) }];
  });

export const refitInnerNodes = (leaves: number): Workload =>
  workload("refit", `refit ${countName(leaves)} leaves as written, built tree`, async (r, treeBuilder) =>
    (await refitTerrain(leaves).args(r, treeBuilder)).slice(0, 2),
  );

/** 4,096 patterns that each feed one or two strings of 1,024 rules. */
export const fanOutMatches = (count: number): Workload =>
  workload("scatterMatches", `scatterMatches ${countName(count)}`, (r) => {
    const [patterns, ruleCount, maxStrings] = [4096, 1024, 8];
    const matches = new Uint32Array(4 * count);
    for (const [i, pattern] of words(r, count, patterns).entries()) {
      matches[4 * i] = pattern;
      matches[4 * i + 1] = 16 * i;
      matches[4 * i + 2] = 16 * i + 4 + (pattern % 12);
    }
    const rules = {
      ranges: iota(2 * patterns).map((i) => (i % 2 === 0 ? i : 1 + ((i >> 1) % 2))),
      ruleIds: words(r, 2 * patterns, ruleCount),
      stringIds: words(r, 2 * patterns, maxStrings),
    };
    return [matches, rules, { ruleCount, maxStrings, maxPositions: 16 }];
  });

/** Real meshes, and the tree shapes that are hardest to refit in parallel. */
export function treeWorkloads(leaves: number): Workload[] {
  const size = countName(leaves);
  const refitForest = (name: string, sizes: number[], options: Parameters<typeof forest>[2]): Workload =>
    workload("refit", `refit ${size} leaves, ${name}`, (r) => [
      ...forest(r, sizes, options),
      { boxes: boxesOf(terrain(r, leaves)) },
    ]);
  const collapsed = (): Mesh => ({ positions: Float32Array.of(1, 2, 3), indices: new Uint32Array(3 * leaves) });
  return [
    refitMesh("one bunny", () => bunnies(1)),
    refitMesh(`bunnies, ${size} triangles`, () => bunnies(leaves)),
    refitForest("a chain", [leaves], { shape: TREE_SHAPES["left chain"] }),
    refitForest("a zigzag", [leaves], { shape: TREE_SHAPES.zigzag }),
    refitForest("random tree, shuffled nodes", [leaves], { strays: 0 }),
    refitForest("trees of 16", Array(Math.floor(leaves / 16)).fill(16), {}),
    buildOver("one bunny", () => bunnies(1)),
    buildOver(`bunnies, ${size} triangles`, () => bunnies(leaves)),
    buildOver(`${size} equal triangles`, collapsed),
  ];
}

/** A call of every operation that the library has, so that none goes untimed. */
export const typicalCalls = (count: number): Workload[] =>
  (Object.keys(OPERATIONS) as OperationName[]).map((name) =>
    workload(name, `${name}, a typical call on ${countName(count)} words`, (r) => DEFINITIONS[name].typical(r, count)),
  );

/** Other options and inputs, each over about `count` elements. */
export function otherOperations(count: number): Workload[] {
  const [size, byteSize] = [countName(count), sizeName(4 * count)];
  const any = (r: Random): Uint32Array => words(r, count);
  const below = (r: Random, limit: number): Uint32Array => words(r, count, limit);
  const segmented = (r: Random): object => ({ segments: unevenSteps(r, count) });
  const summed = { length: count, combine: "sum" };
  const variants: { [Op in Operation]?: Record<string, Workload["args"]> } = {
    hash: { [`hash ${byteSize}, keyed`]: (r) => [bytes(r, 4 * count), { key: bytes(r, 32) }] },
    hashMany: {
      [`hashMany ${byteSize}, mixed sizes`]: (r) => [bytes(r, 4 * count), { offsets: unevenSteps(r, 4 * count) }],
    },
    blit: {
      [`blit ${byteSize}, 8-word records`]: (r) => [any(r), { recordWords: 8 }],
      [`blit ${byteSize}, stride 17`]: (r) => [any(r), { strideWords: 17 }],
    },
    histogram: {
      [`histogram ${size} bytes`]: (r) => [bytes(r, count), { bins: 256 }],
      [`histogram ${size}, 4k bins`]: (r) => [below(r, 4 * K), { bins: 4 * K }],
      [`histogram ${size}, 1M bins`]: (r) => [below(r, M), { bins: M }],
    },
    scan: {
      [`scan ${size}, float max`]: (r) => [depths(r, count), { op: "max", inclusive: true }],
      [`scan ${size}, segments`]: (r) => [any(r), { ...segmented(r), ...WRAPPING }],
    },
    reduce: {
      [`reduce ${size}`]: (r) => [any(r), WRAPPING],
      [`reduce ${size}, exact float sum`]: (r) => [depths(r, count), {}],
      [`reduce ${size}, segments`]: (r) => [any(r), { ...segmented(r), ...WRAPPING }],
    },
    radixSort: {
      [`sort ${size} depths, indices, descending`]: (r) => [depths(r, count), { indices: true, order: "descending" }],
      [`sort ${size} keys, 16 bits`]: (r) => [any(r), { bits: [0, 16] }],
      [`sort ${size} pairs, f64`]: (r) => [Float64Array.from(depths(r, count)), { values: iota(count) }],
      [`sort ${size} keys, segments`]: (r) => [any(r), segmented(r)],
    },
    scatter: {
      [`scatter ${size}, sum`]: (r) => [any(r), below(r, count), { ...summed, ...WRAPPING }],
      [`scatter ${size}, float min`]: (r) => [depths(r, count), below(r, count), { length: count, combine: "min" }],
      [`scatter ${size}, u64`]: (r) => [wideWords(r, count), below(r, count), { length: count }],
    },
    compact: { [`compact ${size}, byte flags`]: (r) => [any(r), new Uint8Array(below(r, 2)), {}] },
  };
  return [
    ...Object.entries(variants).flatMap(([operation, named]) =>
      Object.entries(named).map(([name, args]) => workload(operation as Operation, name, args)),
    ),
    histogramOfFloats(count),
    sortWideKeys(count),
    hashMessages(Math.ceil(count / 16), 64),
    hashMessages(Math.ceil(count / 256), K),
  ];
}

/** The rest of the operations that a plain loop can do, in their plain forms. */
export const loopOperations = (count: number): Workload[] => [
  reduceWords(count),
  sumSegments("scan", count),
  sumSegments("reduce", count),
  groupKeys(count, 256),
  groupKeys(count, 64 * K),
  scatterSums(count),
  gatherWords(count),
  compactHalf(count),
];
