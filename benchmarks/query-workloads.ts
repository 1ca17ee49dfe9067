// Rays at the Stanford dragon, and boxes that overlap. Both are timed as an application's loop would run them.
import type { Random } from "@samebits/conformance";
import { countName, type Mesh, type Trial, type Workload } from "@samebits/conformance/bench";
import type { Compute } from "samebits";
import { cameraRays, dragon, type Resolution, type Scene, scatteredRays } from "./scenes.ts";

export type RayArguments = [tree: object, mesh: Mesh, rays: Float32Array];
export type PairArguments = [tree: object, geometry: { boxes: Float32Array }, options: { maxPairs: number }];

export const RAY_KINDS = ["coherent", "scattered"] as const;
export const BOX_KINDS = ["even", "clustered"] as const;

const TRIANGLES = { 1: "871k", 2: "203k", 3: "48k", 4: "11k" };
const dragons: Partial<Record<Resolution, Scene>> = {};

export function raysAtDragon(count: number, kind: (typeof RAY_KINDS)[number], resolution: Resolution): Workload {
  return {
    operation: "raycast",
    name: `raycast ${countName(count)} ${kind} rays, dragon of ${TRIANGLES[resolution]} triangles`,
    args(random) {
      dragons[resolution] ??= dragon(resolution);
      const scene = dragons[resolution];
      const rays = kind === "coherent" ? cameraRays(scene, count) : scatteredRays(random, scene, count);
      return [{}, { positions: scene.positions, indices: scene.indices }, rays, {}];
    },
  };
}

/** Even boxes each meet about four others. Clustered ones differ tenfold in size, and lie in a hundred heaps. */
function someBoxes(random: Random, count: number, kind: (typeof BOX_KINDS)[number]): Float32Array {
  const boxes = new Float32Array(6 * count);
  const heaps = Array.from({ length: 300 }, () => 10 * random.fraction());
  const spacing = 1 / Math.cbrt(count);
  for (let i = 0; i < count; i++) {
    const heap = 3 * random.below(100);
    const size = spacing * (kind === "even" ? 0.8 : 1.2 * 10 ** random.fraction());
    for (let axis = 0; axis < 3; axis++) {
      const low = random.fraction() + (kind === "even" ? 0 : heaps[heap + axis]);
      boxes[6 * i + axis] = low;
      boxes[6 * i + 3 + axis] = low + size * (0.5 + random.fraction());
    }
  }
  return boxes;
}

export function overlappingBoxes(count: number, kind: (typeof BOX_KINDS)[number]): Workload {
  return {
    operation: "overlaps",
    name: `overlaps of ${countName(count)} ${kind} boxes`,
    args: (random) => [{}, { boxes: someBoxes(random, count, kind) }, { maxPairs: 8 * count }],
  };
}

export async function castAndRead(compute: Compute, [, mesh, rays]: RayArguments): Promise<Trial> {
  const bvh = await compute.buildBvh(mesh);
  const cast = await compute.prepare.chain(async (chain) => {
    const geometry = { positions: await chain.upload(mesh.positions), indices: await chain.upload(mesh.indices) };
    return chain.raycast(bvh, geometry, await chain.upload(rays));
  });
  const { primitives, distances, uv } = cast.result;
  const hits = { primitives: await primitives.read(), distances: await distances.read(), uv: await uv.read() };
  return {
    async run() {
      await cast.run();
      await Promise.all([primitives.read(hits.primitives), distances.read(hits.distances), uv.read(hits.uv)]);
    },
    output: () => hits,
    dispose() {
      cast.dispose();
      bvh.dispose();
    },
  };
}

export async function buildAndPair(compute: Compute, [, geometry, { maxPairs }]: PairArguments): Promise<Trial> {
  const search = await compute.prepare.chain(async (chain) => {
    const boxes = await chain.upload(geometry.boxes);
    return chain.overlaps(await chain.buildBvh({ boxes }), { boxes }, { maxPairs });
  });
  const room = new Uint32Array(2 * maxPairs);
  let latest: unknown;
  return {
    async run() {
      await search.run();
      const [count] = await search.result.count.read();
      latest = { pairs: await search.result.pairs.subarray(0, 2 * count).read(room.subarray(0, 2 * count)), count };
    },
    output: () => latest,
    dispose: () => search.dispose(),
  };
}
