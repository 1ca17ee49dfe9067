// The operations, options and inputs beyond the seven primitives' plain forms.
import { type Operation, Random } from "samebits/conformance";
import { forest, SHAPES as TREE_SHAPES } from "../packages/conformance/src/cases/trees.ts";
import { bytes, depths, type Mesh, positions, type Shape, terrain, words } from "../src/bench/inputs.ts";
import { countName, refitMesh, sizeName, type Workload } from "../src/bench/workloads.ts";
import { boxesOf, bunnies, completeTree } from "./meshes.ts";

export const K = 2 ** 10;
export const M = 2 ** 20;
export const HARD_SHAPES: readonly Shape[] = ["sorted", "all-equal", "skewed"];

const workload = (operation: Operation, name: string, args: Workload["args"]): Workload => ({ operation, name, args });

/** Offsets from 0 to `length`, `step` apart. */
function everyStep(length: number, step: number): Uint32Array {
  return positions(Math.ceil(length / step) + 1).map((i) => Math.min(i * step, length));
}

/** Offsets from 0 to `length` whose gaps are from nothing to 64 Ki, most of them short. */
function unevenSteps(length: number): Uint32Array {
  const random = new Random(1);
  const offsets = [0];
  for (let at = 0; at < length; offsets.push(at)) at = Math.min(length, at + random.below(2 << random.below(16)));
  return Uint32Array.from(offsets);
}

export const sortDepths = (count: number): Workload =>
  workload("radixSort", `sort ${countName(count)} pairs, float depths`, () => [
    depths(count),
    { values: positions(count) },
  ]);

export const scanFlags = (count: number): Workload =>
  workload("scan", `scan ${countName(count)} zeros and ones`, () => [words(count, "random", 2), {}]);

export const sumFloats = (count: number): Workload =>
  workload("scan", `scan ${countName(count)}, exact float sum`, () => [depths(count), {}]);

export const hashMessages = (count: number, size: number): Workload =>
  workload("hashMany", `hashMany ${countName(count)} of ${sizeName(size)}`, () => [
    bytes(count * size),
    { offsets: everyStep(count * size, size) },
  ]);

export const buildOver = (name: string, makeMesh: () => Mesh): Workload =>
  workload("buildBvh", `buildBvh ${name}`, () => [makeMesh()]);

export const buildTerrain = (triangles: number): Workload =>
  buildOver(`${countName(triangles)} triangles`, () => terrain(triangles));

export const refitCompleteTree = (leaves: number): Workload =>
  workload("refit", `refit ${countName(leaves)} leaves, complete tree`, () => [
    completeTree(leaves),
    {},
    { boxes: boxesOf(terrain(leaves)) },
  ]);

export const refitBuiltTree = (leaves: number): Workload =>
  workload("refit", `refit ${countName(leaves)} leaves, built tree`, async (treeBuilder) => {
    const [nodes, layout, mesh] = await refitMesh("", () => terrain(leaves)).args(treeBuilder);
    return [nodes, layout, { boxes: boxesOf(mesh as Mesh) }];
  });

export const refitInnerNodes = (leaves: number): Workload =>
  workload("refit", `refit ${countName(leaves)} leaves as written, built tree`, async (treeBuilder) =>
    (await refitMesh("", () => terrain(leaves)).args(treeBuilder)).slice(0, 2),
  );

/** 4,096 patterns that each feed one or two strings of 1,024 rules. */
export const fanOutMatches = (count: number): Workload =>
  workload("scatterMatches", `scatterMatches ${countName(count)}`, () => {
    const [patterns, ruleCount, maxStrings] = [4096, 1024, 8];
    const matches = new Uint32Array(4 * count);
    for (const [i, pattern] of words(count, "random", patterns).entries()) {
      matches[4 * i] = pattern;
      matches[4 * i + 1] = 16 * i;
      matches[4 * i + 2] = 16 * i + 4 + (pattern % 12);
    }
    const rules = {
      ranges: positions(2 * patterns).map((i) => (i % 2 === 0 ? i : 1 + ((i >> 1) % 2))),
      ruleIds: words(2 * patterns, "random", ruleCount, 2),
      stringIds: words(2 * patterns, "random", maxStrings, 3),
    };
    return [matches, rules, { ruleCount, maxStrings, maxPositions: 16 }];
  });

/** Real meshes, and the tree shapes that are hardest to refit in parallel. */
export function treeWorkloads(leaves: number): Workload[] {
  const size = countName(leaves);
  const refitForest = (name: string, sizes: number[], options: Parameters<typeof forest>[2]): Workload =>
    workload("refit", `refit ${size} leaves, ${name}`, () => [
      ...forest(new Random(1), sizes, options),
      { boxes: boxesOf(terrain(leaves)) },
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

/** Every other operation and option, each over about `count` elements. */
export function otherOperations(count: number): Workload[] {
  const [size, byteSize] = [countName(count), sizeName(4 * count)];
  const any = (): Uint32Array => words(count);
  const below = (limit: number): Uint32Array => words(count, "random", limit, 2);
  const wide = (): BigUint64Array => new BigUint64Array(words(2 * count).buffer);
  const segmented = (): object => ({ segments: unevenSteps(count) });
  const variants: { [Op in Operation]?: Record<string, Workload["args"]> } = {
    hash: { [`hash ${byteSize}, keyed`]: () => [bytes(4 * count), { key: bytes(32) }] },
    hashMany: { [`hashMany ${byteSize}, mixed sizes`]: () => [bytes(4 * count), { offsets: unevenSteps(4 * count) }] },
    blit: {
      [`blit ${byteSize}, 8-word records`]: () => [any(), { recordWords: 8 }],
      [`blit ${byteSize}, stride 17`]: () => [any(), { strideWords: 17 }],
    },
    histogram: {
      [`histogram ${size} bytes`]: () => [bytes(count), { bins: 256 }],
      [`histogram ${size}, 4k bins`]: () => [below(4 * K), { bins: 4 * K }],
      [`histogram ${size}, 1M bins`]: () => [below(M), { bins: M }],
      [`histogram ${size} floats, 100 edges`]: () => [depths(count), { edges: Float32Array.from(positions(100)) }],
    },
    scan: {
      [`scan ${size}, float max`]: () => [depths(count), { op: "max", inclusive: true }],
      [`scan ${size}, segments`]: () => [any(), segmented()],
    },
    reduce: {
      [`reduce ${size}`]: () => [any(), {}],
      [`reduce ${size}, exact float sum`]: () => [depths(count), {}],
      [`reduce ${size}, segments`]: () => [any(), segmented()],
    },
    radixSort: {
      [`sort ${size} depths, indices, descending`]: () => [depths(count), { indices: true, order: "descending" }],
      [`sort ${size} keys, 16 bits`]: () => [any(), { bits: [0, 16] }],
      [`sort ${size} keys, u64`]: () => [wide(), {}],
      [`sort ${size} pairs, f64`]: () => [Float64Array.from(depths(count)), { values: positions(count) }],
      [`sort ${size} keys, segments`]: () => [any(), segmented()],
    },
    countingSort: {
      [`countingSort ${size}, 256 bins`]: () => [below(256), { bins: 256 }],
      [`countingSort ${size}, 64k bins`]: () => [below(64 * K), { bins: 64 * K }],
    },
    scatter: {
      [`scatter ${size}, sum`]: () => [any(), below(count), { length: count, combine: "sum" }],
      [`scatter ${size}, float min`]: () => [depths(count), below(count), { length: count, combine: "min" }],
      [`scatter ${size}, u64`]: () => [wide(), below(count), { length: count }],
    },
    gather: { [`gather ${size}`]: () => [any(), below(count), {}] },
    compact: {
      [`compact ${size}, half kept`]: () => [any(), below(2), {}],
      [`compact ${size}, byte flags`]: () => [any(), new Uint8Array(below(2)), {}],
    },
  };
  return [
    ...Object.entries(variants).flatMap(([operation, named]) =>
      Object.entries(named).map(([name, args]) => workload(operation as Operation, name, args)),
    ),
    hashMessages(Math.ceil(count / 16), 64),
    hashMessages(Math.ceil(count / 256), K),
  ];
}
