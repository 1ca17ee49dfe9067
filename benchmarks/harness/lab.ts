// What the rows of one run share: inputs with their right outputs, receipts, and figures that are taken only once.
import { type Call, type Operation, runConformance, type Tier } from "@samebits/conformance";
import {
  type CallStyle,
  type Measurement,
  measure,
  type Parity,
  receiptProblem,
  type Solved,
  solveInputs,
  type Timer,
  type Trial,
  trialOf,
  type Workload,
} from "@samebits/conformance/bench";
import type { Compute, WasmCompute } from "samebits";
import { createWasm } from "samebits/wasm";
import { inputOf, type Job, type JobTrial } from "../jobs.ts";
import { type ReceiptSummary, summarize } from "./results.ts";

/** A backend under the name that its receipts are filed by. */
export interface Contender {
  readonly label: string;
  readonly compute: Compute;
}

/** Another way to do a workload. */
export interface Peer {
  readonly name: string;
  setUp(args: never): Trial | Promise<Trial>;
  readonly expects?: Trial["expects"];
}

export async function peerTrial({ setUp, expects }: Peer, call: Call): Promise<Trial> {
  return { ...(await setUp(call.args as never)), expects };
}

export class Lab {
  readonly receipts: Record<string, ReceiptSummary[]> = {};
  readonly shrink: number;
  readonly #tier: Tier;
  readonly #memos = new Map<string, unknown>();
  /** Only the latest workload's are kept, since they may take a gigabyte. */
  #latest: { name: string; inputs: Solved[] } | undefined;

  constructor(shrink: number, tier: Tier) {
    this.shrink = shrink;
    this.#tier = tier;
  }

  /** A size as this run uses it. */
  readonly sized = (count: number): number => Math.ceil(count / this.shrink);

  once<T>(key: string, make: () => T): T {
    if (!this.#memos.has(key)) this.#memos.set(key, make());
    return this.#memos.get(key) as T;
  }

  wasm(threads?: number): Promise<Contender & { compute: WasmCompute }> {
    const label = threads === undefined ? "wasm" : `wasm, threads: ${threads}`;
    return this.once(label, async () => ({ label, compute: await createWasm({ threads }) }));
  }

  /**
   * The right outputs come from WASM, whose receipt holds it to the reference; the reference itself is too slow. A job
   * brings its own.
   */
  async inputsOf(workload: Workload | Job): Promise<Solved[]> {
    if (this.#latest?.name !== workload.name) {
      this.#latest = undefined;
      const { compute } = await this.wasm();
      const inputs = "expected" in workload ? [inputOf(workload)] : await solveInputs(workload, compute);
      this.#latest = { name: workload.name, inputs };
    }
    return this.#latest.inputs;
  }

  async firstInputOf(workload: Workload): Promise<Solved> {
    return (await this.inputsOf(workload))[0];
  }

  async parity(contender: Contender, workload: Workload): Promise<Parity> {
    const { operation } = workload;
    const problem = (await this.certify(contender, operation)) ?? (await this.certify(await this.wasm(), operation));
    return { inputs: await this.inputsOf(workload), receiptProblem: problem };
  }

  async measure(contender: Contender, workload: Workload, style: CallStyle, time: Timer): Promise<Measurement> {
    return measure((call) => trialOf(contender.compute, call, style), time, await this.parity(contender, workload));
  }

  async measureJob(contender: Contender, job: Job, time: Timer<JobTrial>): Promise<Measurement> {
    let problem: string | undefined;
    for (const operation of job.operations) problem ??= await this.certify(contender, operation);
    const parity = { inputs: await this.inputsOf(job), receiptProblem: problem };
    return measure(({ args }) => job.setUp(contender.compute, args as never), time, parity);
  }

  /** Each peer is timed once for a workload, however many rows show it. */
  async measurePeers<P extends Peer>(
    peers: readonly P[],
    workload: Workload,
    measurePeer: (peer: P, inputs: Solved[]) => Promise<Measurement>,
  ): Promise<Record<string, Measurement>> {
    const measurements: Record<string, Measurement> = {};
    for (const peer of peers) {
      const key = `${peer.name} on ${workload.name}`;
      measurements[peer.name] = await this.once(key, async () => measurePeer(peer, await this.inputsOf(workload)));
    }
    return measurements;
  }

  /** Runs conformance for an operation, once, and gives what is wrong with its receipt. */
  certify({ label, compute }: Contender, operation: Operation): Promise<string | undefined> {
    return this.once(`receipt of ${label} for ${operation}`, async () => {
      const receipt = await runConformance(compute, { operations: [operation], tier: this.#tier });
      const summary = await summarize(receipt);
      this.receipts[label] = [...(this.receipts[label] ?? []), summary];
      const problem = receiptProblem(receipt, operation);
      return problem && `${label}: ${problem}`;
    });
  }
}
