// The kinds of row in the CPU suites.

import type { CallStyle } from "@samebits/conformance/bench";
import {
  bytesIn,
  formatNumber,
  type Measurement,
  measure,
  passedGate,
  sortPairs,
  type Timer,
  type Trial,
  type Workload,
  warmUp,
} from "@samebits/conformance/bench";
import type { Compute } from "samebits";
import type { Lab } from "../harness/lab.ts";
import { runProbe, workloadOf } from "../harness/probes.ts";
import type { Figures } from "../harness/results.ts";
import { rowName } from "../harness/row-name.ts";
import type { Benchmark } from "../harness/suite.ts";
import { fasterThanPeer, type Target } from "../harness/targets.ts";
import type { Job } from "../jobs.ts";
import { type CpuPeer, trialOfFunction } from "../peers/cpu-peer.ts";
import { PeerWorker } from "./peer-worker.ts";
import { ROUNDS, Turns } from "./turns.ts";

/** One more copy of the data, and 10%. */
const MOST_SCRATCH = 1.1;

export interface CpuRowOptions {
  threads?: number | undefined;
  target?: Target | undefined;
  peers?: readonly CpuPeer[] | undefined;
  baseline?: (() => Promise<Figures["baseline"]>) | undefined;
  note?: (() => Promise<string>) | undefined;
}

/** The rows of one family of operations, and every peer that they race. */
export interface CpuFamily {
  readonly peers: readonly CpuPeer[];
  sections(rows: CpuRows, lab: Lab): Record<string, Benchmark[]>;
}

export class CpuRows {
  readonly #lab: Lab;
  readonly #budgetMs: number;

  constructor(lab: Lab, budgetMs: number) {
    this.#lab = lab;
    this.#budgetMs = budgetMs / lab.shrink;
  }

  row(workload: Workload, style: CallStyle, options: CpuRowOptions = {}): Benchmark {
    const { threads = 1, target, peers, baseline, note } = options;
    return {
      name: rowName(workload, style, threads),
      target,
      run: async () => ({
        ...(await this.#measure(workload, style, threads, peers)),
        baseline: await baseline?.(),
        note: await note?.(),
      }),
    };
  }

  /** On one thread and on two, each with the speed-up over the best peer that is its target, if it has one. */
  race(workload: Workload, speedUps: (number | undefined)[], options: CpuRowOptions): Benchmark[] {
    return speedUps.map((times, i) =>
      this.row(workload, "reused", { ...options, threads: i + 1, target: times ? fasterThanPeer(times) : undefined }),
    );
  }

  /** A short call, synchronous and promised. */
  small(workload: Workload, peers: CpuPeer[], target: Target): Benchmark[] {
    return [this.row(workload, "sync", { peers, target }), this.row(workload, "typed", { peers })];
  }

  /** As a multiple of an easier workload's time. */
  against(workload: Workload, easier: Workload, target?: Target): Benchmark {
    return this.row(workload, "resident", { target, baseline: () => this.oneThread(easier.name, easier, "resident") });
  }

  /** Resident, and on typed arrays. */
  besideLoop(workload: Workload, loop: CpuPeer, target?: Target): Benchmark[] {
    return [this.row(workload, "resident", { peers: [loop], target }), this.row(workload, "reused", { peers: [loop] })];
  }

  /** A workload that this library does otherwise than by its one call. */
  program(
    workload: Workload,
    setUp: (compute: Compute, args: never) => Trial | Promise<Trial>,
    peers: CpuPeer[],
    target?: Target,
    threads = 1,
  ): Benchmark {
    const run = async (): Promise<Figures> => {
      const wasm = await this.#lab.wasm(threads);
      const parity = await this.#lab.parity(wasm, workload);
      return this.#against(peers, workload, (time) =>
        measure(({ args }) => setUp(wasm.compute, args as never), time, parity),
      );
    };
    return { name: threads === 1 ? workload.name : `${workload.name}, ${threads} threads`, target, run };
  }

  job(job: Job, threads: number, peers: CpuPeer[], target: Target): Benchmark {
    const run = (): Promise<Figures> =>
      this.#against(peers, job, async (time) => this.#lab.measureJob(await this.#lab.wasm(threads), job, time));
    return { name: rowName(job, "prepared", threads), target, run };
  }

  async oneThread(name: string, workload: Workload, style: CallStyle): Promise<Figures["baseline"]> {
    return { name, ...(await this.#lab.once(`${workload.name}, ${style}`, () => this.#measure(workload, style, 1))) };
  }

  /** The resident call, and a plain copy of as many bytes as go in and come out. */
  async residentPlusCopies(workload: Workload): Promise<Figures["baseline"]> {
    const name = "resident + copies";
    const resident = await this.#measure(workload, "resident", 1);
    if (!passedGate(resident)) return { name, ...resident };
    return { name, ms: resident.ms + (await this.#timeCopy(workload, 1)) };
  }

  /** A plain copy that reads and writes as many bytes, together, as the workload does. */
  async copy(workload: Workload): Promise<Figures["baseline"]> {
    return { name: "copy", ms: await this.#timeCopy(workload, 1 / 2) };
  }

  /** From `createCompute` to the first result, in new processes. */
  startUp(backend: "wasm" | "auto", target: Target): Benchmark {
    const probe = { kind: "first sort", backend, count: 100 } as const;
    return {
      name: `createCompute on "${backend}" and a first ${sortPairs(probe.count).name}`,
      target,
      run: async () => (await runProbe(this.#lab, await this.#lab.wasm(1), probe, 5))[0],
    };
  }

  /** How far a new process grows over three calls, less the arrays that the caller asked for. */
  memory(primitive: number, count: number, style: "prepared" | "reused"): Benchmark {
    const probe = { kind: "memory", primitive, count, style } as const;
    const workload = workloadOf(probe);
    return {
      name: rowName(workload, style),
      run: async () => {
        const [measurement, finding] = await runProbe(this.#lab, await this.#lab.wasm(1), probe, 1);
        if (finding?.grownBytes === undefined) return measurement;
        const { call, expected } = await this.#lab.firstInputOf(workload);
        const [input, output] = [bytesIn(call.args), bytesIn(expected)];
        const grown = `peak +${formatNumber(finding.grownBytes / 2 ** 20)} MiB on ${formatNumber(input / 2 ** 20)} MiB`;
        if (style === "reused") return { ...measurement, note: grown };
        // A refit's output is its input.
        const scratch = Math.max(0, finding.grownBytes - input - (workload.operation === "refit" ? 0 : output)) / input;
        const target = { text: `scratch ≤ ${MOST_SCRATCH}× input`, met: scratch <= MOST_SCRATCH };
        return { ...measurement, target, note: `${grown}; scratch ${scratch.toFixed(2)}× input` };
      },
    };
  }

  /** Copies this part of the bytes that go in and come out. */
  async #timeCopy(workload: Workload, part: number): Promise<number> {
    const { call, expected } = await this.#lab.firstInputOf(workload);
    const length = Math.ceil(part * (bytesIn(call.args) + bytesIn(expected)));
    const [from, to] = [1, 2].map((byte) => new Uint8Array(length).fill(byte));
    return this.#timeInTurns(
      trialOfFunction(() => to.set(from)),
      [],
    );
  }

  #measure(workload: Workload, style: CallStyle, threads: number, peers: readonly CpuPeer[] = []): Promise<Figures> {
    return this.#against(peers, workload, async (time) =>
      this.#lab.measure(await this.#lab.wasm(threads), workload, style, time),
    );
  }

  /** Measures this library with a timer that takes turns with the peers. */
  async #against(
    peers: readonly CpuPeer[],
    workload: Workload,
    measureOurs: (time: Timer) => Promise<Measurement>,
  ): Promise<Figures> {
    const inputs = await this.#lab.inputsOf(workload);
    const workers: PeerWorker[] = [];
    for (const peer of peers) workers.push(await PeerWorker.start(peer, inputs, this.#budgetMs));
    const ours = await measureOurs((trial) => this.#timeInTurns(trial, workers));
    if (peers.length === 0) return ours;
    const theirs: Record<string, Measurement> = {};
    for (const [i, { name }] of peers.entries()) theirs[name] = await workers[i].end();
    return { ...ours, peers: theirs };
  }

  async #timeInTurns(trial: Trial, rivals: readonly PeerWorker[]): Promise<number> {
    const turns = new Turns(await warmUp(trial, this.#budgetMs / 2), this.#budgetMs);
    for (let round = 0; round < ROUNDS; round++) {
      // Each rival took its first turn as it started.
      if (round > 0) for (const rival of rivals) await rival.takeTurn();
      await turns.take();
    }
    return turns.bestMs;
  }
}
