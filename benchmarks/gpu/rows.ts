// The kinds of row in the GPU suite.
import { type Measurement, measure } from "../../src/bench/gate.ts";
import { type BackendTrial, type CallStyle, trialOf } from "../../src/bench/trial.ts";
import { countName, sortPairs, type Workload } from "../../src/bench/workloads.ts";
import { bytesIn } from "../harness/footprint.ts";
import type { Lab, Peer, Timer } from "../harness/lab.ts";
import { runProbe } from "../harness/probes.ts";
import type { Figures } from "../harness/results.ts";
import { rowName } from "../harness/row-name.ts";
import { medianOf, wallTimer } from "../harness/sampling.ts";
import type { Benchmark } from "../harness/suite.ts";
import type { Target } from "../harness/targets.ts";
import { plainCopy } from "./ceilings.ts";
import type { Limits } from "./device.ts";
import { type Rig, rigOf } from "./rig.ts";

/** The heater goes on past this if the clocks are not yet up. */
const SHORT_HEAT_MS = 40;
const WALL_BUDGET_MS = 60;

export interface DeviceRowOptions {
  target?: Target | undefined;
  limits?: Limits;
  heatMs?: number;
  peers?: (rig: Rig) => Peer[];
  /** A plain copy by default. */
  baseline?: (rig: Rig, time: Timer) => Promise<Figures["baseline"]>;
}

export class GpuRows {
  readonly #lab: Lab;
  readonly #rig: Rig;

  constructor(lab: Lab, rig: Rig) {
    this.#lab = lab;
    this.#rig = rig;
  }

  /** Device time of `record()`. */
  device(workload: Workload, options: DeviceRowOptions = {}): Benchmark {
    const { target, limits = "raised", heatMs = SHORT_HEAT_MS, peers, baseline } = options;
    return {
      name: limits === "raised" ? workload.name : `${workload.name}, default limits`,
      target,
      certify: async () => this.#lab.certify(await rigOf(this.#lab, limits), workload.operation),
      run: async () => {
        const rig = await rigOf(this.#lab, limits);
        const time = rig.deviceTimer(heatMs);
        return {
          ...(await this.#recorded(rig, workload, heatMs)),
          peers: peers && (await this.#lab.measurePeers(peers(rig), workload, time)),
          baseline: await (baseline ? baseline(rig, time) : this.#copyFor(workload)),
        };
      },
    };
  }

  /** Device time as a multiple of an easier workload's. */
  against(workload: Workload, easier: Workload, target?: Target): Benchmark {
    return this.device(workload, { target, baseline: () => this.#asBaseline(easier) });
  }

  /** A sort prepared for `capacity` pairs, run in full, and then timed on a small count. */
  smallCount(capacity: number, count: number, countOn: "host" | "GPU"): Benchmark {
    const [rig, small, large] = [this.#rig, sortPairs(count), sortPairs(capacity)];
    return {
      name: `${small.name} after ${countName(capacity)}, count on the ${countOn}`,
      run: async () => {
        const parity = await this.#lab.parity(rig, small);
        const call = { operation: large.operation, args: await large.args(rig.compute) };
        const resident = await rig.compute.upload(Uint32Array.of(count));
        const setUp = async (): Promise<BackendTrial> => {
          const trial = await trialOf(rig.compute, call, "prepared");
          rig.record(trial);
          // The seeded input of a small sort is the start of a large one's.
          const output = async (): Promise<unknown> => {
            const { keys, values } = (await trial.output()) as Record<string, Uint32Array>;
            return { keys: keys.subarray(0, count), values: values.subarray(0, count) };
          };
          return { ...trial, run: () => rig.record(trial, countOn === "GPU" ? resident : count), output };
        };
        const measurement = await measure(setUp, rig.deviceTimer(SHORT_HEAT_MS), parity);
        resident.dispose();
        return { ...measurement, baseline: await this.#asBaseline(small) };
      },
    };
  }

  /** Wall time of a call, until its result is ready. */
  wall(workload: Workload, style: CallStyle, target?: Target): Benchmark {
    const time: Timer = async (trial) => {
      await this.#rig.heat(SHORT_HEAT_MS);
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
    const run = (): Promise<Figures> => this.#lab.measure(this.#rig, workload, "prepared", time);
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

  #recorded(rig: Rig, workload: Workload, heatMs: number): Promise<Measurement> {
    const time = (trial: BackendTrial): Promise<number> =>
      rig.deviceTimer(heatMs)({ ...trial, run: () => rig.record(trial) });
    return this.#lab.once(`${rig.label} on ${workload.name}`, () => this.#lab.measure(rig, workload, "prepared", time));
  }

  async #asBaseline(workload: Workload): Promise<Figures["baseline"]> {
    return { name: workload.name, ...(await this.#recorded(this.#rig, workload, SHORT_HEAT_MS)) };
  }

  #copyFor(workload: Workload): Promise<Figures["baseline"]> {
    return this.#lab.once(`copy for ${workload.name}`, async () => {
      const { call, expected } = await this.#lab.solve(workload);
      const traffic = bytesIn(call.args) + bytesIn(expected);
      return plainCopy(this.#lab, this.#rig.device, traffic, this.#rig.deviceTimer(SHORT_HEAT_MS));
    });
  }
}
