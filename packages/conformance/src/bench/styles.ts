// The calling styles that are timed.
import type { Compute } from "@samebits/core";
import { type Call, isRecord, isTreeCall } from "../call.ts";
import { Placement } from "../placement.ts";
import { type BackendTrial, openTrial, type Way } from "../trial.ts";

const STYLES = {
  typed: {},
  reused: { out: true },
  sync: { through: "sync" },
  resident: { resident: "all", out: true },
  prepared: { through: "prepare", resident: "all" },
} satisfies Record<string, Way>;

export type CallStyle = keyof typeof STYLES;

/** Each run lasts until the device has finished. */
export async function trialOf(compute: Compute, call: Call, style: CallStyle): Promise<BackendTrial> {
  const way: Way = STYLES[style];
  const placement = new Placement("nothing");
  // A caller would leave empty options out.
  const last = call.args.at(-1);
  const args = isRecord(last) && Object.keys(last).length === 0 ? call.args.slice(0, -1) : call.args;
  try {
    const trial = await openTrial(compute, { ...call, args }, way, placement);
    const queue = compute.info.backend === "webgpu" ? compute.device?.queue : undefined;
    if (!queue || !(way.resident || isTreeCall(call))) return trial;
    const run = (): Promise<void> => (trial.run() as Promise<void>).then(() => queue.onSubmittedWorkDone());
    return { ...trial, run };
  } catch (error) {
    placement.dispose();
    throw error;
  }
}
