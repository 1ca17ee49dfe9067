import type { Mesh } from "../backend.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { floats, floatsWithExponents, noise, specials } from "./data.ts";
import {
  AXES,
  closedMesh,
  LOADED_TREES,
  lattice,
  meshBvh,
  pointIn,
  pointOnSeam,
  raysOf,
  shapedTree,
  someRays,
  soup,
  towards,
} from "./scenes.ts";
import { someMesh } from "./trees.ts";

/** The reference tests every ray against every triangle, so these are few. */
const TRIANGLES = 301;
const RAYS = 203;

type Scene = [mesh: Mesh, rays: Float32Array];

/** Rays from inside a closed mesh through its edges and vertices, all scaled and then moved. */
function seams(random: Random, scale: number, shift = 0): Scene {
  const mesh = closedMesh(random, 5);
  mesh.positions = mesh.positions.map((x) => scale * x + shift);
  const inside = (): number[] => pointIn(random, 20).map((x) => scale * x + shift);
  return [mesh, raysOf(RAYS, () => towards(inside(), pointOnSeam(random, mesh)))];
}

/** Replaces about one in `period` of the floats by NaN, an infinity, a zero or another extreme. */
function withSpecials(random: Random, array: Float32Array, period: number): Float32Array {
  const extremes = specials(random, Float32Array, array.length);
  return array.map((x, i) => (random.below(period) === 0 ? extremes[i] : x));
}

const SCENES: Record<string, (random: Random) => Scene> = {
  "through edges and vertices": (random) => seams(random, 1),
  "far from the origin": (random) => seams(random, 1, 1e7),
  ...Object.fromEntries(
    [1e-42, 1e-22, 1e-16, 1e-9, 3e11, 1e17, 1e30].map((scale) => [
      `scaled by ${scale}`,
      (random: Random) => seams(random, scale),
    ]),
  ),
  "along axes and faces of a cube": (random) => {
    const mesh = closedMesh(random, 4, 0);
    const direction = (axis: number): number[] =>
      AXES.map((k) => random.pick(k === axis ? [-3, 1] : [0, -0, 6e-17, 1e-42]));
    return [
      mesh,
      raysOf(RAYS, (i) => [[...lattice(random, 3)].map((x) => 25 * x), direction(i % 3), random.pick([0, 1])]),
    ];
  },
  "starting on a surface": (random) => {
    const mesh = closedMesh(random, 5, random.pick([0, 0.05]));
    return [
      mesh,
      raysOf(RAYS, () => [pointOnSeam(random, mesh), pointIn(random, 2), random.pick([0, -0, 1e-3, -1e-3])]),
    ];
  },
  "degenerate and coinciding triangles, and rays of no length": (random) => [
    { positions: lattice(random, 9 * 40) },
    lattice(random, 8 * 1001),
  ],
  "long thin triangles seen almost edge on": (random) => [
    { positions: floats(9 * TRIANGLES, (i) => (i % 3 === 1 ? 1e-5 : 100) * (random.fraction() - 0.5)) },
    raysOf(RAYS, () => [[0, 0, 0], pointIn(random, 2).map((x, axis) => (axis === 1 ? 1e-7 * x : x))]),
  ],
  "near and far that cut the rays, some behind their origins": (random) => [
    soup(random, TRIANGLES),
    someRays(random, RAYS).map((x, i) => (i % 4 === 3 ? random.pick([-Infinity, -0.5, 0.3, 0.7, 1, Infinity]) : x)),
  ],
  "directions of every length": (random) => [
    soup(random, TRIANGLES),
    raysOf(RAYS, (i) => [pointIn(random, 50), pointIn(random, 2 ** (1.35 * i - 146))]),
  ],
  "some NaN and infinite vertices": (random) => [
    { positions: withSpecials(random, soup(random, TRIANGLES).positions, 20) },
    someRays(random, RAYS),
  ],
  "some NaN and infinite rays": (random) => [soup(random, TRIANGLES), withSpecials(random, someRays(random, RAYS), 8)],
  "numbers of every size": (random) => [
    { positions: floatsWithExponents(random, 9 * TRIANGLES, 60, 190) },
    floatsWithExponents(random, 8 * RAYS, 60, 190),
  ],
  "random bits": (random) => [
    { positions: noise(random, Float32Array, 9 * TRIANGLES) },
    noise(random, Float32Array, 8 * RAYS),
  ],
};

export function raycastCases(): Case[] {
  const list = new CaseList("raycast");
  list.essential("16-bit indices into interleaved vertices, with a count", (random) => [
    {},
    someMesh(random, 60, Uint16Array, { stride: 5, offset: 1 }),
    someRays(random, RAYS),
    { count: 150 },
  ]);
  list.add("any, with a count", (r) => [{}, soup(r, 60), someRays(r, RAYS), { any: true, count: 150 }], "quick");
  list.cases.push({ ...list.cases[1], name: "any, in every style", tier: "standard", everyStyle: true });
  for (const rays of [0, 1, 63, 64, 65, 129, SEVERAL_TILES]) {
    list.add(`${rays} rays`, (random) => [{}, soup(random, 12), someRays(random, rays), { any: rays % 4 === 1 }]);
  }
  for (const count of [1, 2]) list.add(`${count} triangles`, (r) => [{}, soup(r, count), someRays(r, RAYS), {}]);
  list.sizes("rays", [THREADED, MILLION], (random, rays) => [{}, soup(random, 3), someRays(random, rays), {}]);
  list.sizes("triangles", [THREADED], (random, count) => [{}, soup(random, count), someRays(random, 5), {}]);
  for (const [name, scene] of Object.entries(SCENES)) {
    list.add(name, (random) => [{}, ...scene(random), {}]);
    list.add(`${name}, any`, (random) => [{}, ...scene(random), { any: true }], "large");
  }

  for (const count of [0, 1, 30]) {
    list.add(`a tree of the first ${count} triangles`, (r) => [{ count }, soup(r, 60), someRays(r, RAYS), {}]);
  }
  for (const [name, tree] of Object.entries(LOADED_TREES)) {
    list.add(name, (random) => [tree(random, FEW), soup(random, FEW), someRays(random, 70), {}]);
  }
  for (const mode of ["direct", "indirect"] as const) {
    list.add(`three-mesh-bvh, ${mode}`, (random) => [...meshBvh(random, mode), someRays(random, RAYS), {}]);
  }
  list.add("three-mesh-bvh, large leaves", (random) => [
    ...meshBvh(random, "indirect", 2, 3000),
    someRays(random, 20),
    {},
  ]);
  for (const shape of ["left chain", "right chain"] as const) {
    list.sizes(`a ${shape}`, [shape === "left chain" ? MILLION : THREADED], (r, count) => [
      shapedTree(r, count, shape),
      soup(r, count),
      someRays(r, 3),
      {},
    ]);
  }
  list.add("any, on a chain", (r) => [shapedTree(r, FEW, "zigzag"), soup(r, FEW), someRays(r, 70), { any: true }]);
  list.sizes("equal triangles", [THREADED], (_, count) => [
    {},
    { positions: floats(9 * count, (i) => Number(i % 9 === 3 || i % 9 === 7)) },
    Float32Array.of(0.25, 0.25, 1, 0, 0, 0, -1, 9),
    {},
  ]);

  const [mesh, rays] = [{ positions: new Float32Array(18) }, new Float32Array(8)];
  list.refuses({
    "a partial ray": [{}, mesh, new Float32Array(7), {}],
    "64-bit rays": [{}, mesh, new Float64Array(8), {}],
    boxes: [{ geometry: mesh }, { boxes: new Float32Array(12) }, rays, {}],
    "too few triangles": [{ geometry: mesh }, { positions: new Float32Array(9) }, rays, {}],
    "a vertex that is not there": [
      { geometry: mesh },
      { ...mesh, indices: Uint32Array.of(0, 1, 2, 0, 1, 6) },
      rays,
      {},
    ],
    "a count above the rays": [{}, mesh, rays, { count: 2 }],
    "an unknown option": [{}, mesh, rays, { nearest: true }],
  });
  return list.cases;
}

export const typicalRaycast: Typical<"raycast"> = (r, n) => [{}, soup(r, 4), someRays(r, 1 + (n >> 3)), {}];
