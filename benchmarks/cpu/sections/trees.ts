import { perform, type Random } from "@samebits/conformance";
import { countName, type Mesh, terrain } from "@samebits/conformance/bench";
import type { Figures } from "../../harness/results.ts";
import type { Benchmark } from "../../harness/suite.ts";
import { fasterThanPeer } from "../../harness/targets.ts";
import { bunnies } from "../../meshes.ts";
import { buildForMeshBvh, MESH_BVH_BUILD, MESH_BVH_REFIT, refitMeshBvh } from "../../peers/three-mesh-bvh.ts";
import { dragon, meshOf, type Resolution, SCENES, type Scene } from "../../scenes.ts";
import { buildOver, M } from "../../workloads.ts";
import type { CpuFamily } from "../rows.ts";
import { compareWork, MOST_WORK, type Work } from "../tree-quality.ts";

/** Of each kind, which puts a mean within about 2%. */
const RAYS = 4096;

function judge(work: readonly Work[]): Pick<Figures, "target" | "note"> {
  const notes = work.map(
    ({ rays, ours, peers }) => `${rays} ${ours.toFixed(1)} against ${peers.toFixed(1)}, ${(ours / peers).toFixed(2)}×`,
  );
  return {
    target: {
      text: `≤ ${MOST_WORK}× the tests of a surface-area tree`,
      met: work.every(({ ours, peers }) => ours <= MOST_WORK * peers),
    },
    note: `Tests for a ray: ${notes.join("; ")}`,
  };
}

export const trees: CpuFamily = {
  peers: [MESH_BVH_BUILD, MESH_BVH_REFIT],
  sections(rows, lab) {
    const n = lab.sized;
    const million = n(M);
    const sized = (resolution: Resolution): Resolution => (lab.shrink > 1 ? 4 : resolution);
    const refit = (size: string, makeMesh: (random: Random) => Mesh): Benchmark[] => {
      const workload = refitMeshBvh(size, makeMesh);
      const peers = [MESH_BVH_REFIT];
      return [...rows.race(workload, [5, undefined], { peers }), rows.row(workload, "resident", { peers })];
    };
    const build = (size: string, makeMesh: (random: Random) => Mesh): Benchmark[] =>
      [3, 5].map((times, i) => {
        const options = { peers: [MESH_BVH_BUILD], threads: i + 1, target: fasterThanPeer(times) };
        return rows.row(buildOver(size, makeMesh), "typed", options);
      });
    const handOver = (size: string, resolution: Resolution): Benchmark => {
      const workload = buildOver(`and hand to three-mesh-bvh, a dragon of ${size} triangles`, () =>
        meshOf(dragon(sized(resolution))),
      );
      return rows.program(workload, buildForMeshBvh, [MESH_BVH_BUILD], fasterThanPeer(3));
    };
    const quality = ([name, makeScene]: [string, (resolution: Resolution) => Scene]): Benchmark => {
      const row = rows.row(
        buildOver(name, () => meshOf(makeScene(sized(1)))),
        "typed",
      );
      const run = async (): Promise<Figures> => {
        const figures = await row.run();
        const scene = makeScene(sized(1));
        const { compute } = await lab.wasm(1);
        const { nodes } = (await perform(compute, { operation: "buildBvh", args: [meshOf(scene)] })) as {
          nodes: Uint32Array;
        };
        return { ...figures, ...judge(compareWork(scene, nodes, n(RAYS))) };
      };
      return { ...row, run };
    };
    return {
      trees: [
        ...[n(100_000), million].flatMap((count) =>
          refit(`${countName(count)} triangles`, (random) => terrain(random, count)),
        ),
        ...refit(`bunnies, ${countName(million)} triangles`, () => bunnies(million)),
        ...build(`${countName(million)} triangles`, (random) => terrain(random, million)),
        ...build(`bunnies, ${countName(million)} triangles`, () => bunnies(million)),
        handOver("203k", 2),
        handOver("871k", 1),
      ],
      "tree quality": Object.entries(SCENES).map(quality),
    };
  },
};
