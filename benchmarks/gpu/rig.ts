// One lent device, with the library on it and the means to time it.

import type { BackendTrial, Timer } from "@samebits/conformance/bench";
import type { Count } from "samebits";
import { createWebGpu } from "samebits/webgpu";
import type { Contender, Lab } from "../harness/lab.ts";
import { submitPass } from "./commands.ts";
import { type Limits, type OpenDevice, openDevice } from "./device.ts";
import { heaterFor } from "./heater.ts";
import { Stopwatch } from "./stopwatch.ts";

export interface Rig extends Contender, OpenDevice {
  heat(): Promise<void>;
  /** Device time of a trial that submits its own commands. */
  readonly deviceTime: Timer;
  /** Submits a prepared trial's `record()`. */
  record(trial: BackendTrial, count?: Count): void;
}

export function rigOf(lab: Lab, limits: Limits): Promise<Rig> {
  const label = `webgpu, ${limits} limits`;
  return lab.once(label, async () => {
    const opened = await openDevice(limits);
    const { device } = opened;
    const heat = heaterFor(device, lab.shrink);
    const stopwatch = new Stopwatch(device);
    return {
      ...opened,
      label,
      compute: await createWebGpu({ device }),
      heat,
      deviceTime: (trial) => stopwatch.time(trial, heat),
      record: ({ prepared }, count) => submitPass(device, (pass) => prepared?.record(pass, { count })),
    } satisfies Rig;
  });
}
