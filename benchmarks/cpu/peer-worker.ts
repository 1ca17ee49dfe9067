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

/** What a worker is told after it has warmed up. It answers a turn with nothing, and the end with its measurement. */
export type PeerCommand = "turn" | "end";

export class PeerWorker {
  readonly #worker: Worker;
  #measurement: Measurement | undefined;

  private constructor(workerData: PeerRequest) {
    this.#worker = new Worker(process.argv[1], { workerData });
  }

  /** Settles once the peer is warm, or has failed. */
  static async start(peer: CpuPeer, inputs: Solved[], budgetMs: number): Promise<PeerWorker> {
    const started = new PeerWorker({ identity: identityOf(peer), inputs: inputs.map(withoutFunctions), budgetMs });
    await started.#answer();
    return started;
  }

  takeTurn(): Promise<void> {
    return this.#answer("turn");
  }

  async end(): Promise<Measurement> {
    await this.#answer("end");
    await this.#worker.terminate();
    return this.#measurement as Measurement;
  }

  async #answer(command?: PeerCommand): Promise<void> {
    if (this.#measurement) return;
    // Node 24's middle tier can copy a short loop into its caller and keep it there, seven times slower than its best.
    setFlagsFromString("--no-maglev-inlining");
    if (command) this.#worker.postMessage(command);
    [this.#measurement] = await once(this.#worker, "message").catch((error) => [{ ms: null, problem: error.message }]);
    setFlagsFromString("--maglev-inlining");
  }
}
