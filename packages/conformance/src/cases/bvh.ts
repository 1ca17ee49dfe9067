import { iota, NONE } from "../arrays.ts";
import type { Primitives } from "../backend.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { changed, drawn, floats, floatsWithExponents, noise, specials } from "./data.ts";
import {
  columns,
  coordinates,
  crowdingPoints,
  forest,
  meshBvhRoots,
  nestedBoxes,
  SHAPES,
  someBoxes,
  someMesh,
} from "./trees.ts";

/** Geometry that both `refit` and `buildBvh` must take. */
const GEOMETRIES: Record<string, (random: Random, count: number) => Primitives> = {
  "triangles without indices": (random, count) => ({ positions: coordinates(random, 9 * count) }),
  "strided triangles without indices": (random, count) => ({
    positions: coordinates(random, 15 * count),
    stride: 5,
    offset: 2,
  }),
  "32-bit indices": (random, count) => someMesh(random, count, Uint32Array),
  "signed indices": (random, count) => {
    const mesh = someMesh(random, count, Uint32Array);
    return { ...mesh, indices: new Int32Array(mesh.indices) };
  },
  "16-bit indices into interleaved vertices": (random, count) =>
    someMesh(random, count, Uint16Array, { stride: 8, offset: 3 }),
  "NaN and infinite vertices": (random, count) => ({ positions: specials(random, Float32Array, 9 * count) }),
  "NaN and infinite boxes": (random, count) => ({ boxes: specials(random, Float32Array, 6 * count) }),
  "boxes of random bits": (random, count) => ({ boxes: noise(random, Float32Array, 6 * count) }),
  "a few NaN and infinite vertices in a small mesh": (random, count) => {
    const positions = coordinates(random, 9 * count);
    const bits = new Uint32Array(positions.buffer);
    for (let i = 0; i < 90; i++) bits[random.below(bits.length)] = random.pick([0x7fc00000, 0x7f800000, 0xff800000]);
    return { positions };
  },
  "nothing finite": (random, count) => ({
    positions: new Float32Array(drawn(random, Uint32Array.of(0xffc00001, 0x7f800000), 9 * count, true).buffer),
  }),
  "both zeros": (random, count) => ({ positions: drawn(random, Float32Array.of(0, -0), 9 * count) }),
  "subnormal vertices": (random, count) => ({ positions: floatsWithExponents(random, 9 * count, 0, 0) }),
  "far from the origin": (random, count) => someBoxes(random, count, -1e7),
  "near the greatest float": (random, count) => someBoxes(random, count, 0, 6e38),
};

/** Nodes in the default layout, from their two links. */
const linked = (...links: [number, number][]): Uint32Array =>
  Uint32Array.from(links.flatMap((pair) => [0, 0, 0, 0, 0, 0, ...pair]));

export function refitCases(): Case[] {
  const list = new CaseList("refit");
  list.sweep("boxes", (random, leaves) => [...forest(random, [leaves]), someBoxes(random, leaves)], 1);
  for (const [name, geometry] of Object.entries(GEOMETRIES)) {
    list.add(name, (random) => [...forest(random, [FEW]), geometry(random, FEW)]);
  }
  for (const [name, shape] of Object.entries(SHAPES)) {
    list.add(`${name}, leaves as written`, (random) => forest(random, [SEVERAL_TILES], { shape }));
    list.add(`${name}, shuffled nodes`, (random) => [
      ...forest(random, [FEW], { shape, strays: 0 }),
      someBoxes(random, FEW),
    ]);
  }
  // Each leaf widens every box above it, so a range that is short by one leaf shows.
  list.add("a chain of growing boxes", (random) => {
    const [nodes, layout] = forest(random, [SEVERAL_TILES], { shape: SHAPES["left chain"] });
    for (let node = 0, leaf = 0; 8 * node < nodes.length; node++) {
      if (nodes[8 * node + 6] === NONE) nodes[8 * node + 7] = leaf++;
    }
    return [nodes, layout, { boxes: floats(6 * SEVERAL_TILES, (i) => (i % 6 < 3 ? -i : i)) }];
  });
  list.essential("an odd layout with stray nodes", (random) => [
    ...forest(random, [300, 1, 400], { strays: 50, layout: { stride: 11, bounds: 3, left: 10, right: 1, offset: 5 } }),
    someMesh(random, FEW, Uint16Array, { stride: 4, offset: 1 }),
  ]);
  list.essential("links before the box, leaves as written", (random) =>
    forest(random, [FEW], { layout: { bounds: 2, left: 1, right: 0 } }),
  );
  list.add("many small roots", (random) => {
    const sizes = Array.from({ length: 2000 }, () => 1 + random.below(5));
    return [...forest(random, sizes, { strays: 99 }), someBoxes(random, 10_000)];
  });
  list.add("roots that are all leaves", (random) => [...forest(random, [1, 1, 1]), someBoxes(random, 3)]);
  list.add("leaves that share a primitive", (random) => [
    linked([1, 2], [NONE, 1], [NONE, 1]),
    {},
    someBoxes(random, 2),
  ]);
  list.sizes("triangles", [THREADED, MILLION], (random, n) => [
    ...forest(random, [n]),
    someMesh(random, n, Uint32Array),
  ]);
  list.sizes("a chain", [THREADED, MILLION], (random, leaves) => forest(random, [leaves], { shape: SHAPES.zigzag }));

  for (const mode of ["direct", "indirect", "indirect without an index"]) {
    list.essential(`three-mesh-bvh, ${mode}`, (random) => {
      const [roots, triangles] = meshBvhRoots(random, [200, 1, 77], 10);
      const { indices, ...vertices } = someMesh(random, triangles, Uint16Array, { stride: 6, offset: 1 });
      const indirectBuffer = mode === "direct" ? null : random.shuffle(iota(triangles));
      return mode.includes("without")
        ? [{ roots, index: null, indirectBuffer }, "three-mesh-bvh", { positions: coordinates(random, 9 * triangles) }]
        : [{ roots, index: indices, indirectBuffer }, "three-mesh-bvh", vertices];
    });
  }
  list.add("three-mesh-bvh before 0.9.4, whose links are word offsets", (random) => {
    const [roots, triangles] = meshBvhRoots(random, [1, 200, 77], 10);
    for (const nodes of roots.map((root) => new Uint32Array(root))) {
      for (let at = 0; at < nodes.length; at += 8) if (nodes[at + 7] < 3) nodes[at + 6] = at + 8 * nodes[at + 6];
    }
    const { indices, positions } = someMesh(random, triangles, Uint32Array);
    return [{ roots, index: new Int32Array(indices) }, "three-mesh-bvh", { positions }];
  });
  list.add("three-mesh-bvh, large leaves and a 16-bit indirect buffer", (random) => {
    const [roots, triangles] = meshBvhRoots(random, [5], 3000);
    const { indices, positions } = someMesh(random, triangles, Uint32Array);
    const indirectBuffer = new Uint16Array(random.shuffle(iota(triangles)));
    return [{ roots, index: indices, indirectBuffer }, "three-mesh-bvh", { positions }];
  });

  const pair = linked([1, 2], [NONE, 0], [NONE, 1]);
  list.faults("a cycle", () => [linked([1, 2], [NONE, 0], [0, 3], [NONE, 1]), {}]);
  list.faults("a vertex that is not there", () => [
    pair,
    {},
    { positions: new Float32Array(9), indices: Uint32Array.of(0, 1, 2, 0, 1, 3) },
  ]);
  list.refuses({
    "a node that is its own child": [linked([0, 1], [NONE, 0]), {}],
    "a shared child": [linked([1, 1], [NONE, 0]), {}],
    "a child out of range": [changed(pair, 7, 3), {}],
    "a child whose offset wraps": [changed(pair, 7, 2 ** 29 + 2), {}],
    "a root out of range": [pair, { roots: [3] }],
    "a root inside another tree": [pair, { roots: [0, 1] }],
    "a box past the stride": [pair, { bounds: 3 }],
    "a link inside the box": [pair, { left: 5 }],
    "an unknown field in the layout": [pair, { size: 8 }],
    "too few boxes": [pair, {}, { boxes: new Float32Array(6) }],
    "too few triangles": [pair, {}, { positions: new Float32Array(9) }],
    "64-bit positions": [pair, {}, { positions: new Float64Array(18) }],
  });
  return list.cases;
}

export function buildBvhCases(): Case[] {
  const list = new CaseList("buildBvh");
  list.sweep("boxes", (random, count) => [someBoxes(random, count)], 1);
  for (const [name, geometry] of Object.entries(GEOMETRIES)) list.add(name, (random) => [geometry(random, FEW)]);
  list.essential("indexed triangles", (random) => [someMesh(random, FEW, Uint16Array, { stride: 4, offset: 1 })]);
  list.add("all centroids equal", () => [{ boxes: floats(6 * FEW, (i) => (i % 6 < 3 ? -1 : 1) * Math.floor(i / 6)) }]);
  list.add("all boxes one point", () => [{ boxes: new Float32Array(6 * SEVERAL_TILES).fill(3) }]);
  list.add("a flat mesh", (random) => [
    { positions: coordinates(random, 9 * FEW).map((x, i) => (i % 3 === 1 ? 5 : x)) },
  ]);
  list.add("a cluster and one far box", (random) => [{ boxes: someBoxes(random, FEW).boxes.fill(1e9, 0, 6) }]);
  list.add("boxes at every scale", (random) => [{ boxes: floatsWithExponents(random, 6 * FEW, 110, 140) }]);
  list.essential("scenes inside vastly larger ones", (random) => [
    nestedBoxes(random, FEW, [1e-37, 1e-9, 1, 1e9, 1e38]),
  ]);
  list.essential("columns on a map", (random) => [columns(random, FEW, 0, 100)]);
  list.add("endless columns", (random) => [columns(random, FEW, -Infinity, Infinity)]);
  list.add("small boxes among long walls", (random) => {
    const { boxes } = someBoxes(random, SEVERAL_TILES);
    for (let i = 0; i < 300; i++) boxes[6 * random.below(SEVERAL_TILES) + 3 + random.below(3)] = 50;
    return [{ boxes }];
  });
  list.add("points that crowd toward the origin", () => [{ boxes: crowdingPoints(SEVERAL_TILES) }]);
  list.essential("a count of triangles, and then vertices that are not there", (random) => {
    const mesh = someMesh(random, FEW, Uint32Array);
    return [{ ...mesh, indices: mesh.indices.fill(NONE, 3 * 300) }, { count: 300 }];
  });
  list.essential("a count of zero", (random) => [someBoxes(random, 9), { count: 0 }]);
  for (const count of [1, 2, 256, 257, 4097]) {
    list.add(`a count of ${count}`, (random) => [someBoxes(random, SEVERAL_TILES), { count }]);
  }
  list.sizes("triangles", [THREADED, MILLION], (random, count) => [someMesh(random, count, Uint32Array)]);
  list.faults("a vertex that is not there", () => [
    { positions: new Float32Array(9), indices: Uint16Array.of(0, 1, 3) },
  ]);
  list.faults("a negative vertex", () => [{ positions: new Float32Array(9), indices: Int32Array.of(0, -1, 2) }]);
  list.refuses({
    "no boxes": [{ boxes: new Float32Array(0) }],
    "no triangles": [{ positions: new Float32Array(0) }],
    "a count above the capacity": [{ boxes: new Float32Array(6) }, { count: 2 }],
    "a partial box": [{ boxes: new Float32Array(7) }],
    "a stride of two": [{ positions: new Float32Array(18), stride: 2 }],
  });
  return list.cases;
}

export const typicalRefit: Typical<"refit"> = (r, n) => [...forest(r, [1 + (n >> 4)]), someBoxes(r, 1 + (n >> 4))];

export const typicalBuildBvh: Typical<"buildBvh"> = (r, n) => [someBoxes(r, 1 + (n >> 4))];
