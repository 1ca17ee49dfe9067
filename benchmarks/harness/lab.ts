// What the rows of one run share: inputs with their right outputs, receipts, and figures that are taken only once.
import type { Compute, WasmCompute } from "samebits";
import { type Operation, type Receipt, runConformance, type Tier } from "samebits/conformance";
import { createWasm } from "samebits/wasm";
import { perform } from "../../packages/conformance/src/call.ts";
import { type Measurement, measure, type Parity, receiptProblem } from "../../src/bench/gate.ts";
import { type BackendTrial, type Call, type CallStyle, type Trial, trialOf } from "../../src/bench/trial.ts";
import type { Workload } from "../../src/bench/workloads.ts";

/** A backend under the name that its receipts are filed by. */
export interface Contender {
  readonly label: string;
  readonly compute: Compute;
}

/** Another way to do a workload. */
export interface Peer {
  readonly name: string;
  setUp(args: never): Trial | Promise<Trial>;
  /** For a peer that gives only part of this library's output, or lays it out otherwise. */
  expects?(output: never): unknown;
}

export type Timer<T extends Trial = Trial> = (trial: T) => Promise<number>;

interface Solved {
  readonly call: Call;
  readonly expected: unknown;
}

export class Lab {
  readonly receipts: Record<string, Receipt[]> = {};
  readonly shrink: number;
  readonly #tier: Tier;
  readonly #memos = new Map<string, unknown>();
  /** Only the latest is kept, since each may take a gigabyte. */
  #solved: (Solved & { name: string }) | undefined;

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

  /** The right output comes from WASM, whose receipt holds it to the reference; the reference itself is too slow. */
  async solve({ name, operation, args }: Workload): Promise<Solved> {
    if (this.#solved?.name !== name) {
      this.#solved = undefined;
      const { compute } = await this.wasm();
      const call = { operation, args: await args(compute) };
      this.#solved = { name, call, expected: await perform(compute, call) };
    }
    return this.#solved;
  }

  async parity(contender: Contender, workload: Workload): Promise<Parity> {
    const { operation } = workload;
    const problem = (await this.certify(contender, operation)) ?? (await this.certify(await this.wasm(), operation));
    return { expected: (await this.solve(workload)).expected, receiptProblem: problem };
  }

  async measure(
    contender: Contender,
    workload: Workload,
    style: CallStyle,
    time: Timer<BackendTrial>,
  ): Promise<Measurement> {
    const parity = await this.parity(contender, workload);
    const { call } = await this.solve(workload);
    return measure(() => trialOf(contender.compute, call, style), time, parity);
  }

  /** Each peer is timed once for a workload, however many rows show it. */
  async measurePeers(peers: readonly Peer[], workload: Workload, time: Timer): Promise<Record<string, Measurement>> {
    const measurements: Record<string, Measurement> = {};
    for (const { name, setUp, expects = (output: unknown) => output } of peers) {
      measurements[name] = await this.once(`${name} on ${workload.name}`, async () => {
        const { call, expected } = await this.solve(workload);
        return measure(() => setUp(call.args as never), time, { expected: expects(expected as never) });
      });
    }
    return measurements;
  }

  /** Runs conformance for an operation, once, and gives what is wrong with its receipt. */
  certify({ label, compute }: Contender, operation: Operation): Promise<string | undefined> {
    return this.once(`receipt of ${label} for ${operation}`, async () => {
      const receipt = await runConformance(compute, { operations: [operation], tier: this.#tier });
      this.receipts[label] = [...(this.receipts[label] ?? []), receipt];
      const problem = receiptProblem(receipt, operation);
      return problem && `${label}: ${problem}`;
    });
  }
}
