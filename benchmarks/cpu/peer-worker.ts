// Times each CPU peer in a fresh worker, so that nothing which ran before it can slow its loops or confuse V8's compiler.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { parentPort, Worker } from "node:worker_threads";
import { referenceBackend } from "@samebits/conformance";
import { callOf, type Measurement, measure, type Solved, type Timer, wallTimer } from "@samebits/conformance/bench";
import { peerTrial } from "../harness/lab.ts";
import type { CpuPeer } from "../peers/cpu-peer.ts";
import { HASH_MANY_PEERS, HASH_PEERS, HASHER_PEERS, STREAM_PEERS } from "../peers/hashers.ts";
import { JAX_MAPS } from "../peers/jax.ts";
import { JOB_PEERS } from "../peers/jobs.ts";
import { LOOPS } from "../peers/loops.ts";
import { MAP_LOOPS } from "../peers/map-loops.ts";
import { BUILT_IN_PAIR_SORT, BUILT_IN_SORT, KEY_SORTS, PAIR_SORTS } from "../peers/sorts.ts";
import { MESH_BVH_BUILD, MESH_BVH_REFIT } from "../peers/three-mesh-bvh.ts";

const WARM_UP_MS = 30;

/** A worker is told its peer by its place in this list. */
const PEERS = [
  ...HASH_PEERS,
  ...HASH_MANY_PEERS,
  ...HASHER_PEERS,
  ...STREAM_PEERS,
  ...Object.values(LOOPS),
  ...Object.values(JOB_PEERS).flat(),
  ...Object.values(MAP_LOOPS),
  ...Object.values(JAX_MAPS),
  ...KEY_SORTS,
  ...PAIR_SORTS,
  BUILT_IN_SORT,
  BUILT_IN_PAIR_SORT,
  MESH_BVH_BUILD,
  MESH_BVH_REFIT,
];

interface Request {
  place: number;
  inputs: Solved[];
  budgetMs: number;
}

/** The worker's side. */
export async function answerPeerRequest({ place, inputs, budgetMs }: Request): Promise<void> {
  const peer = PEERS[place];
  const short = await peerTrial(peer, await callOf(peer.warmUp, referenceBackend));
  const time: Timer = async (trial) => {
    await wallTimer(WARM_UP_MS)(short);
    // The real input may take a turn that the short one did not, which makes V8 throw its best code away.
    await trial.run();
    await wallTimer(WARM_UP_MS)(short);
    return wallTimer(budgetMs)(trial);
  };
  parentPort?.postMessage(await measure((call) => peerTrial(peer, call), time, { inputs }));
}

/** A function cannot be sent to a worker, and a peer has its own. */
function withoutFunctions(input: Solved): Solved {
  const args = input.call.args.map((arg) => (typeof arg === "function" ? undefined : arg));
  return { ...input, call: { ...input.call, args } };
}

export async function measureInWorker(peer: CpuPeer, inputs: Solved[], budgetMs: number): Promise<Measurement> {
  const workerData: Request = { place: PEERS.indexOf(peer), inputs: inputs.map(withoutFunctions), budgetMs };
  // Node 24's middle tier can copy a short loop into its caller and keep it there, seven times slower than its best.
  setFlagsFromString("--no-maglev-inlining");
  const worker = new Worker(process.argv[1], { workerData });
  const [measurement] = await once(worker, "message").catch((error) => [{ ms: null, problem: error.message }]);
  await worker.terminate();
  setFlagsFromString("--maglev-inlining");
  return measurement;
}
