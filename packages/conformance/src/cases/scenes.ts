// Seeded meshes, rays and trees for the queries.
import { iota, NONE } from "../arrays.ts";
import type { Mesh } from "../backend.ts";
import type { TreePlan } from "../call.ts";
import type { Random } from "../random.ts";
import type { Point } from "../reference/ray.ts";
import { floats } from "./data.ts";
import { forest, meshBvhRoots, SHAPES } from "./trees.ts";

export const AXES = [0, 1, 2];

export const pointIn = (random: Random, size: number): Point => AXES.map(() => size * (random.fraction() - 0.5));

export function raysOf(
  count: number,
  ray: (i: number) => [origin: Point, direction: Point, near?: number, far?: number],
): Float32Array {
  const rays = new Float32Array(8 * count);
  for (let i = 0; i < count; i++) {
    const [origin, direction, near = 0, far = Infinity] = ray(i);
    rays.set([...origin, near, ...direction, far], 8 * i);
  }
  return rays;
}

/** The origin and direction of a ray that reaches `target` at a distance of about 1. */
export function towards(origin: Point, target: Point): [Point, Point] {
  return [origin, AXES.map((axis) => target[axis] - Math.fround(origin[axis]))];
}

/** Rays through a cube of 100 around the origin. */
export function someRays(random: Random, count: number): Float32Array {
  return raysOf(count, () => towards(pointIn(random, 150), pointIn(random, 80)));
}

/** Triangles in that cube, so large that most rays meet a few. */
export function soup(random: Random, triangles: number): Mesh {
  const positions = new Float32Array(9 * triangles);
  const size = 600 / Math.sqrt(triangles);
  for (let i = 0; i < triangles; i++) {
    const centre = pointIn(random, 100);
    for (let k = 0; k < 9; k++) positions[9 * i + k] = centre[k % 3] + size * (random.fraction() - 0.5);
  }
  return { positions };
}

/** A closed, bumpy surface about 50 from the origin, every part of which can be seen from near there. */
export function closedMesh(random: Random, cells: number, bumps = 0.05): Mesh & { indices: Uint32Array } {
  const positions: number[] = [];
  const indices: number[] = [];
  const vertices = new Map<string, number>();
  // It is a cube with `cells` squares along each edge.
  const vertex = (axis: number, side: number, u: number, v: number): number => {
    const cell = AXES.map((k) => [side, u, v][(k + 3 - axis) % 3]);
    const scale = 100 * (1 + bumps * random.fraction());
    if (!vertices.has(`${cell}`))
      vertices.set(`${cell}`, positions.push(...cell.map((x) => scale * (x / cells - 0.5))) / 3 - 1);
    return vertices.get(`${cell}`) as number;
  };
  for (let square = 0; square < 6 * cells * cells; square++) {
    const [axis, side] = [square % 3, cells * (square % 2)];
    const [u, v] = [Math.floor(square / 6) % cells, Math.floor(square / 6 / cells)];
    for (const corner of [0, 1, 2, 2, 1, 3]) indices.push(vertex(axis, side, u + (corner & 1), v + (corner >> 1)));
  }
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}

/** A vertex of an indexed mesh, or a point on one of its edges. */
export function pointOnSeam(random: Random, { positions, indices }: Mesh & { indices: Uint32Array }): Point {
  const corner = 3 * random.below(indices.length / 3);
  const [from, to] = random.shuffle([...indices.subarray(corner, corner + 3)]);
  const share = random.pick([0, 0.5, random.fraction()]);
  return AXES.map((axis) => (1 - share) * positions[3 * from + axis] + share * positions[3 * to + axis]);
}

/** Small whole numbers, some of them −0, so that much coincides. */
export function lattice(random: Random, length: number): Float32Array {
  return floats(length, () => random.pick([-2, -1, -0, 0, 1, 2]));
}

function loaded(...[nodes, layout]: ReturnType<typeof forest>): TreePlan {
  return { nodes, layout };
}

/** A tree of one shape over shuffled primitives. */
export function shapedTree(random: Random, primitives: number, shape: keyof typeof SHAPES): TreePlan {
  return loaded(...forest(random, [primitives], { shape: SHAPES[shape] }));
}

/** Trees over this many primitives, or some of them, in every form that `loadBvh` takes as words. */
export const LOADED_TREES: Record<string, (random: Random, primitives: number) => TreePlan> = {
  ...Object.fromEntries(
    Object.keys(SHAPES).map((shape) => [
      `a ${shape} tree`,
      (random: Random, primitives: number) => shapedTree(random, primitives, shape as keyof typeof SHAPES),
    ]),
  ),
  "a forest in an odd layout": (random, primitives) => {
    const layout = { stride: 11, bounds: 3, left: 10, right: 1, offset: 5 };
    return loaded(...forest(random, [100, 1, primitives - 101], { strays: 50, layout }));
  },
  "roots that are all leaves": (random, primitives) => loaded(...forest(random, Array(primitives).fill(1))),
  "no roots": () => ({ nodes: new Uint32Array(8), layout: { roots: [] } }),
  "leaves that share primitives and leave some out": (random, primitives) => {
    const [nodes] = forest(random, [primitives]);
    for (let at = 0; at < nodes.length; at += 8) if (nodes[at + 6] === NONE) nodes[at + 7] = random.below(primitives);
    return { nodes };
  },
};

/** Three roots of three-mesh-bvh with up to `leafSize` triangles in a leaf, and their vertices. */
export function meshBvh(random: Random, mode: "direct" | "indirect", leaves = 40, leafSize = 10): [TreePlan, Mesh] {
  const [roots, triangles] = meshBvhRoots(random, [leaves, 1, leaves], leafSize);
  const { positions } = soup(random, triangles);
  // Some triangles come twice, so that the lower number must win.
  const sources = iota(triangles).map((i) => (i % 4 === 0 ? random.below(triangles) : i));
  const index = iota(3 * triangles).map((corner) => 3 * sources[Math.floor(corner / 3)] + (corner % 3));
  const indirectBuffer = mode === "direct" ? null : random.shuffle(iota(triangles));
  return [{ nodes: { roots, index, indirectBuffer }, layout: "three-mesh-bvh" }, { positions }];
}
