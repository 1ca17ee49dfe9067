// The kinds of row in the GPU suite.
import {
  type BackendTrial,
  bytesIn,
  type CallStyle,
  callOf,
  countName,
  type Measurement,
  measure,
  medianOf,
  type Parity,
  type Shape,
  type Solved,
  sortPairs,
  type Timer,
  type Trial,
  trialOf,
  type Workload,
  wallTimer,
} from "@samebits/conformance/bench";
import type { Count } from "samebits";
import { type Lab, type Peer, peerTrial } from "../harness/lab.ts";
import { runProbe } from "../harness/probes.ts";
import type { Figures } from "../harness/results.ts";
import { rowName } from "../harness/row-name.ts";
import type { Benchmark } from "../harness/suite.ts";
import { fasterThanPeer, type Target, withinBaseline } from "../harness/targets.ts";
import type { Job, JobTrial } from "../jobs.ts";
import { HARD_SHAPES, M } from "../workloads.ts";
import { plainCopy } from "./ceilings.ts";
import { submitPass } from "./commands.ts";
import type { Limits } from "./device.ts";
import { type Rig, rigOf } from "./rig.ts";

const WALL_BUDGET_MS = 60;

export interface DeviceRowOptions {
  target?: Target | undefined;
  limits?: Limits | undefined;
  peers?: (rig: Rig) => Peer[];
  /** A plain copy by default. */
  baseline?: (rig: Rig) => Promise<Figures["baseline"]>;
}

function nameWith({ name }: Workload, limits: Limits): string {
  return limits === "raised" ? name : `${name}, ${limits} limits`;
}

/** The rows of one family of operations. */
export type GpuFamily = (rows: GpuRows, lab: Lab, rig: Rig) => Record<string, Benchmark[]>;

export class GpuRows {
  readonly #lab: Lab;
  readonly #rig: Rig;

  constructor(lab: Lab, rig: Rig) {
    this.#lab = lab;
    this.#rig = rig;
  }

  /** Device time of `record()`. */
  device(workload: Workload, options: DeviceRowOptions = {}): Benchmark {
    const { target, limits = "raised", peers, baseline } = options;
    return {
      name: nameWith(workload, limits),
      target,
      certify: async () => this.#lab.certify(await rigOf(this.#lab, limits), workload.operation),
      run: async () => {
        const rig = await rigOf(this.#lab, limits);
        const measurePeer = (peer: Peer, [first]: Solved[]): Promise<Measurement> =>
          measure((call) => peerTrial(peer, call), rig.deviceTime, { inputs: [first] });
        return {
          ...(await this.#recorded(rig, workload)),
          peers: peers && (await this.#lab.measurePeers(peers(rig), workload, measurePeer)),
          baseline: await (baseline ? baseline(rig) : this.#copyFor(workload)),
        };
      },
    };
  }

  /** Beside peers, with the speed-up over the best of them that is its target, if it has one. */
  race(workload: Workload, peers: DeviceRowOptions["peers"], times?: number, limits?: Limits): Benchmark {
    return this.device(workload, { peers, limits, target: times ? fasterThanPeer(times) : undefined });
  }

  /** Each hard shape of input, against random input. */
  shaped(make: (count: number, shape?: Shape) => Workload): Benchmark[] {
    const count = this.#lab.sized(16 * M);
    return HARD_SHAPES.map((shape) => this.against(make(count, shape), make(count), withinBaseline(1.25)));
  }

  /** Device time of a whole job, in one submit. */
  job(job: Job, limits: Limits): Benchmark {
    return {
      name: nameWith(job, limits),
      certify: async () => {
        const rig = await rigOf(this.#lab, limits);
        return Promise.all(job.operations.map((operation) => this.#lab.certify(rig, operation)));
      },
      run: async () => {
        const rig = await rigOf(this.#lab, limits);
        const time = async (trial: JobTrial): Promise<number> => {
          const ms = await rig.deviceTime({ ...trial, run: () => submitPass(rig.device, trial.record) });
          await trial.fetch();
          return ms;
        };
        return this.#lab.measureJob(rig, job, time);
      },
    };
  }

  /** Device time as a multiple of an easier workload's. */
  against(workload: Workload, easier: Workload, target?: Target): Benchmark {
    return this.device(workload, { target, baseline: () => this.#asBaseline(easier) });
  }

  /** A sort prepared for `capacity` pairs, run in full, and then timed on a small count, beside a sort of `plain`. */
  smallCount(capacity: number, count: number, countOn: "host" | "GPU", plain = count, target?: Target): Benchmark {
    const [rig, small, large] = [this.#rig, sortPairs(count), sortPairs(capacity)];
    const setUp = async (resident: Count): Promise<Trial> => {
      const trial = await trialOf(rig.compute, await callOf(large, rig.compute), "prepared");
      rig.record(trial);
      // The seeded input of a small sort is the start of a large one's.
      const output = async (): Promise<unknown> => {
        const { keys, values } = (await trial.output()) as Record<string, Uint32Array>;
        return { keys: keys.subarray(0, count), values: values.subarray(0, count) };
      };
      return { run: () => rig.record(trial, countOn === "GPU" ? resident : count), output, dispose: trial.dispose };
    };
    return {
      name: `${small.name} after ${countName(capacity)}, count on the ${countOn}`,
      target,
      run: async () => {
        using resident = await rig.compute.upload(Uint32Array.of(count));
        const measurement = await measure(() => setUp(resident), rig.deviceTime, await this.#parity(rig, small));
        return { ...measurement, baseline: await this.#asBaseline(sortPairs(plain)) };
      },
    };
  }

  /** Wall time of a call, until its result is ready. */
  wall(workload: Workload, style: CallStyle, target?: Target): Benchmark {
    const time: Timer = async (trial) => {
      await this.#rig.heat();
      return wallTimer(WALL_BUDGET_MS)(trial);
    };
    const run = (): Promise<Figures> => this.#lab.measure(this.#rig, workload, style, time);
    return { name: rowName(workload, style), target, run };
  }

  /** The CPU time of one `record()` into an open pass. */
  recordingCost(workload: Workload, target?: Target): Benchmark {
    const { device } = this.#rig;
    const time = async ({ prepared }: BackendTrial): Promise<number> => {
      const sample = async (): Promise<number> => {
        const encoder = device.createCommandEncoder();
        const pass = encoder.beginComputePass();
        const start = performance.now();
        prepared?.record(pass);
        const ms = performance.now() - start;
        pass.end();
        device.queue.submit([encoder.finish()]);
        await device.queue.onSubmittedWorkDone();
        return ms;
      };
      return medianOf(sample, 101);
    };
    const run = (): Promise<Figures> => this.#prepared(this.#rig, workload, time);
    return { name: `${workload.name}, CPU cost of record()`, target, run };
  }

  /** From `createCompute` on a new device to the first result, in a new process. */
  firstSort(count: number): Benchmark {
    return {
      name: `first ${sortPairs(count).name}, compiling included`,
      run: async () => {
        const probe = { kind: "first sort", backend: "webgpu", count } as const;
        const [measurement, finding] = await runProbe(this.#lab, this.#rig, probe, 1);
        return { ...measurement, note: finding && `after ${finding.deviceMs?.toFixed(0)} ms to get a device` };
      },
    };
  }

  /** A GPU does not learn branches, so device time is taken on one input. */
  async #parity(rig: Rig, workload: Workload): Promise<Parity> {
    const { inputs, receiptProblem } = await this.#lab.parity(rig, workload);
    return { inputs: inputs.slice(0, 1), receiptProblem };
  }

  async #prepared(rig: Rig, workload: Workload, time: Timer<BackendTrial>): Promise<Measurement> {
    return measure((call) => trialOf(rig.compute, call, "prepared"), time, await this.#parity(rig, workload));
  }

  #recorded(rig: Rig, workload: Workload): Promise<Measurement> {
    const time = (trial: BackendTrial): Promise<number> => rig.deviceTime({ ...trial, run: () => rig.record(trial) });
    return this.#lab.once(`${rig.label} on ${workload.name}`, () => this.#prepared(rig, workload, time));
  }

  async #asBaseline(workload: Workload): Promise<Figures["baseline"]> {
    return { name: workload.name, ...(await this.#recorded(this.#rig, workload)) };
  }

  #copyFor(workload: Workload): Promise<Figures["baseline"]> {
    return this.#lab.once(`copy for ${workload.name}`, async () => {
      const { call, expected } = await this.#lab.firstInputOf(workload);
      const traffic = bytesIn(call.args) + bytesIn(expected);
      return plainCopy(this.#lab, this.#rig.device, traffic, this.#rig.deviceTime);
    });
  }
}
