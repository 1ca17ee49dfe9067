// Every way in which the GPU backend is put through conformance, on whichever adapter the environment selects.
import process from "node:process";
import { THREADED } from "@samebits/conformance";
import { knownAnswers } from "@samebits/conformance/known-answers";
import { computeOn } from "@samebits/core";
import { createWebGpuRouter } from "@samebits/webgpu-backend";
import { type Case, type ConformanceOptions, type Receipt, runConformance } from "samebits/conformance";
import { requestDevice, sharedDevice, sharedGpu } from "../support/gpu.ts";

interface GpuRun {
  device?: Parameters<typeof requestDevice>[0];
  variant?: NonNullable<Parameters<typeof createWebGpuRouter>[0]>["variant"];
  options?: ConformanceOptions;
}

/** Set where the adapter is fast enough for everything. SwiftShader would take half an hour. */
export const THOROUGH = Boolean(process.env.THOROUGH);

const isTileBorder = ({ name }: Case): boolean => name.startsWith("f32 pairs, length");
const isShort = ({ name }: Case): boolean => Number(/length (\d+)$/.exec(name)?.[1] ?? 0) < THREADED;
const SORTS: ConformanceOptions = { operations: ["radixSort"], filter: THOROUGH ? undefined : isTileBorder };

/** Only sorts have variants. */
const VARIANT_RUNS = (["checked", "repaired", "bitmask"] as const).flatMap((ranking) =>
  (["small", "large"] as const).map((tiles) => [
    `${ranking} ranking in ${tiles} tiles`,
    { variant: { ranking, tiles }, options: SORTS },
  ]),
);

/** The seeds differ, so that between them the runs make each call in more styles. */
export const GPU_RUNS: Record<string, GpuRun> = {
  "the library's own device": { options: { filter: THOROUGH ? undefined : isShort } },
  ...Object.fromEntries(VARIANT_RUNS),
  ...(THOROUGH && {
    "a borrowed device with default limits": { device: {}, options: { seed: 2 } },
    "a borrowed device in compatibility mode": { device: { compatibility: true }, options: { seed: 3 } },
  }),
};

export async function receiptOf({ device: request, variant, options }: GpuRun): Promise<Receipt> {
  if (!request && !variant) return runConformance(await sharedGpu(), options);
  const device = await (request ? requestDevice(request) : sharedDevice());
  const compute = computeOn(await createWebGpuRouter({ knownAnswers, device, variant }));
  try {
    return await runConformance(compute, options);
  } finally {
    compute.dispose();
    if (request) device.destroy();
  }
}
