// One lent device, with the library on it and the means to time it.
import type { Count } from "samebits";
import { createWebGpu } from "samebits/webgpu";
import type { BackendTrial } from "../../src/bench/trial.ts";
import type { Contender, Lab, Timer } from "../harness/lab.ts";
import { submitPass } from "./commands.ts";
import { type Limits, type OpenDevice, openDevice } from "./device.ts";
import { Heater } from "./heater.ts";
import { Stopwatch } from "./stopwatch.ts";

const HEATER_INVOCATIONS = 2 ** 22;

export interface Rig extends Contender, OpenDevice {
  heat(leastMs: number): Promise<void>;
  /** Device time of a trial that submits its own commands. */
  deviceTimer(heatMs: number): Timer;
  /** Submits a prepared trial's `record()`. */
  record(trial: BackendTrial, count?: Count): void;
}

export function rigOf(lab: Lab, limits: Limits): Promise<Rig> {
  const label = `webgpu, ${limits} limits`;
  return lab.once(label, async () => {
    const opened = await openDevice(limits);
    const { device } = opened;
    const heater = new Heater(device, lab.sized(HEATER_INVOCATIONS));
    const stopwatch = new Stopwatch(device);
    const heat = (leastMs: number): Promise<void> => heater.heat(leastMs / lab.shrink);
    return {
      ...opened,
      label,
      compute: await createWebGpu({ device }),
      heat,
      deviceTimer: (heatMs) => (trial) => stopwatch.time(trial, () => heat(heatMs)),
      record: ({ prepared }, count) => submitPass(device, (pass) => prepared?.record(pass, { count })),
    } satisfies Rig;
  });
}
