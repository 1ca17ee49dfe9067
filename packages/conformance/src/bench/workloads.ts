// The calls that are timed, as plain data that any backend can make in any style.
import { iota } from "../arrays.ts";
import type { Backend, Operation } from "../backend.ts";
import type { Random } from "../random.ts";
import { addends, bytes, type Mesh, type Shape, swayed, terrain, words } from "./inputs.ts";

export interface Workload {
  readonly operation: Operation;
  readonly name: string;
  /** The call's arguments, which end with its options; for `refit`, nodes, layout and geometry. */
  args(random: Random, treeBuilder: Backend): readonly unknown[] | Promise<readonly unknown[]>;
}

function abbreviated(count: number, units: readonly [string, string, string]): string {
  const power = [2, 1, 0].find((power) => count % 1024 ** power === 0) ?? 0;
  return `${(count / 1024 ** power).toLocaleString("en-US")}${units[power]}`;
}

/** 16M is 2^24. A count that is not round is written out. */
export const countName = (count: number): string => abbreviated(count, ["", "k", "M"]);
export const sizeName = (byteLength: number): string => abbreviated(byteLength, [" B", " KiB", " MiB"]);
const shapeSuffix = (shape: Shape): string => (shape === "random" ? "" : `, ${shape}`);

export const hashBytes = (byteLength: number): Workload => ({
  operation: "hash",
  name: `hash ${sizeName(byteLength)}`,
  args: (random) => [bytes(random, byteLength), {}],
});

export const blitBytes = (byteLength: number): Workload => ({
  operation: "blit",
  name: `blit ${sizeName(byteLength)}`,
  args: (random) => [words(random, Math.ceil(byteLength / 4)), {}],
});

export const histogramOf = (count: number, bins = 256, shape: Shape = "random"): Workload => ({
  operation: "histogram",
  name: `histogram ${countName(count)}, ${countName(bins)} bins${shapeSuffix(shape)}`,
  args: (random) => [words(random, count, bins, shape), { bins }],
});

export const scanWords = (count: number): Workload => ({
  operation: "scan",
  name: `scan ${countName(count)}, sums that fit`,
  args: (random) => [addends(random, count), {}],
});

export const sortKeys = (count: number, shape: Shape = "random"): Workload => ({
  operation: "radixSort",
  name: `sort ${countName(count)} keys${shapeSuffix(shape)}`,
  args: (random) => [words(random, count, 2 ** 32, shape), {}],
});

export const sortPairs = (count: number, shape: Shape = "random"): Workload => ({
  operation: "radixSort",
  name: `sort ${countName(count)} pairs${shapeSuffix(shape)}`,
  args: (random) => [words(random, count, 2 ** 32, shape), { values: iota(count) }],
});

export const scatterWords = (count: number, shape: Shape = "random"): Workload => ({
  operation: "scatter",
  name: `scatter ${countName(count)}${shapeSuffix(shape)}`,
  args: (random) => [iota(count), words(random, count, count, shape), { length: count }],
});

/** Refits the tree that `buildBvh` gives for a mesh, after the mesh has moved. */
export const refitMesh = (name: string, makeMesh: (random: Random) => Mesh): Workload => ({
  operation: "refit",
  name: `refit ${name}`,
  async args(random, treeBuilder) {
    const mesh = makeMesh(random);
    const tree = await treeBuilder.buildBvh(mesh);
    const nodes = await tree.nodes.read();
    tree.dispose();
    return [nodes, {}, swayed(mesh)];
  },
});

export const refitTerrain = (triangles: number): Workload =>
  refitMesh(`${countName(triangles)} triangles`, (random) => terrain(random, triangles));

/** The seven primitives, each over about `count` words. */
export function sevenPrimitives(count: number): Workload[] {
  return [
    hashBytes(4 * count),
    blitBytes(4 * count),
    histogramOf(count),
    scanWords(count),
    sortPairs(count),
    scatterWords(count),
    refitTerrain(Math.ceil(count / 16)),
  ];
}
