import type { Random } from "@samebits/conformance";
import { countName, type Mesh, terrain } from "@samebits/conformance/bench";
import type { Benchmark } from "../../harness/suite.ts";
import { fasterThanPeer } from "../../harness/targets.ts";
import { bunnies } from "../../meshes.ts";
import { MESH_BVH_BUILD, MESH_BVH_REFIT, refitMeshBvh } from "../../peers/three-mesh-bvh.ts";
import { buildOver, M } from "../../workloads.ts";
import type { CpuFamily } from "../rows.ts";
import { compareQuality } from "../tree-quality.ts";

export const trees: CpuFamily = {
  peers: [MESH_BVH_BUILD, MESH_BVH_REFIT],
  sections(rows, lab) {
    const n = lab.sized;
    const million = n(M);
    const refit = (size: string, makeMesh: (random: Random) => Mesh): Benchmark[] => {
      const workload = refitMeshBvh(size, makeMesh);
      const peers = [MESH_BVH_REFIT];
      return [...rows.race(workload, [5, undefined], { peers }), rows.row(workload, "resident", { peers })];
    };
    const build = (size: string, makeMesh: (random: Random) => Mesh): Benchmark[] => {
      const workload = buildOver(size, makeMesh);
      const quality = async (): Promise<string> => {
        const { call, expected } = await lab.firstInputOf(workload);
        return compareQuality(call.args[0] as Mesh, (expected as { nodes: Uint32Array }).nodes);
      };
      const options = { peers: [MESH_BVH_BUILD], note: () => lab.once(`quality of ${workload.name}`, quality) };
      return [3, 5].map((times, i) =>
        rows.row(workload, "typed", { ...options, threads: i + 1, target: fasterThanPeer(times) }),
      );
    };
    return {
      trees: [
        ...[n(100_000), million].flatMap((count) =>
          refit(`${countName(count)} triangles`, (random) => terrain(random, count)),
        ),
        ...refit(`bunnies, ${countName(million)} triangles`, () => bunnies(million)),
        ...build(`${countName(million)} triangles`, (random) => terrain(random, million)),
        ...build(`bunnies, ${countName(million)} triangles`, () => bunnies(million)),
      ],
    };
  },
};
