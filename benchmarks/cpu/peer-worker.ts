// Times each CPU peer in a fresh worker, so that nothing which ran before it can slow its loops or confuse V8's compiler.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Measurement, Solved } from "@samebits/conformance/bench";
import type { CpuPeer } from "../peers/cpu-peer.ts";

export interface PeerRequest {
  identity: string;
  inputs: Solved[];
  budgetMs: number;
}

/** By this a worker finds its own copy of a peer. */
export const identityOf = ({ name, warmUp, setUp }: CpuPeer): string => `${name} ${warmUp.name} ${setUp}`;

/** A function cannot be sent to a worker, and a peer has its own. */
function withoutFunctions(input: Solved): Solved {
  const args = input.call.args.map((arg) => (typeof arg === "function" ? undefined : arg));
  return { ...input, call: { ...input.call, args } };
}

export async function measureInWorker(peer: CpuPeer, inputs: Solved[], budgetMs: number): Promise<Measurement> {
  const workerData: PeerRequest = { identity: identityOf(peer), inputs: inputs.map(withoutFunctions), budgetMs };
  // Node 24's middle tier can copy a short loop into its caller and keep it there, seven times slower than its best.
  setFlagsFromString("--no-maglev-inlining");
  const worker = new Worker(process.argv[1], { workerData });
  const [measurement] = await once(worker, "message").catch((error) => [{ ms: null, problem: error.message }]);
  await worker.terminate();
  setFlagsFromString("--maglev-inlining");
  return measurement;
}
