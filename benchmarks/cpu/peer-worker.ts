// Times each CPU peer in a fresh worker. Once any buffer has been detached, as growing a WASM memory does, V8 runs every
// loop over a typed array in that thread more slowly, which would flatter this library.
import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import type { Trial } from "../../src/bench/trial.ts";
import type { Peer } from "../harness/lab.ts";
import { wallTimer } from "../harness/sampling.ts";
import { HASH_MANY_PEERS, HASH_PEERS, nativeBlake3 } from "../peers/hashers.ts";
import { LOOPS } from "../peers/loops.ts";
import { BUILT_IN_SORT, PAIR_SORTS, RADIXSORT } from "../peers/sorts.ts";
import { MESH_BVH_BUILD, MESH_BVH_REFIT } from "../peers/three-mesh-bvh.ts";

export const NATIVE_BLAKE3: Peer | undefined = nativeBlake3();

const PEERS = [
  ...HASH_PEERS,
  ...HASH_MANY_PEERS,
  ...Object.values(LOOPS),
  ...PAIR_SORTS,
  BUILT_IN_SORT,
  RADIXSORT,
  MESH_BVH_BUILD,
  MESH_BVH_REFIT,
  NATIVE_BLAKE3,
];

interface Request {
  peer: number;
  args: unknown;
  budgetMs: number;
}

/** The worker's side. */
export async function answerPeerRequest({ peer, args, budgetMs }: Request): Promise<void> {
  const trial = await (PEERS[peer] as Peer).setUp(args as never);
  const ms = await wallTimer(budgetMs)(trial);
  parentPort?.postMessage({ ms, output: await trial.output() });
}

/** The same peer, whose `run` does the whole timing in a worker and gives the median. */
export function inWorker(peer: Peer, budgetMs: number): Peer {
  const setUp = (args: unknown): Trial => {
    let output: unknown;
    return {
      async run() {
        const workerData: Request = { peer: PEERS.indexOf(peer), args, budgetMs };
        const worker = new Worker(process.argv[1], { workerData });
        const [answer] = await once(worker, "message");
        await worker.terminate();
        output = answer.output;
        return answer.ms;
      },
      output: () => output,
    };
  };
  return { ...peer, setUp };
}
