// Every way in which the GPU backend is put through conformance, on whichever adapter the environment selects.
import { computeOn } from "@samebits/core";
import { createWebGpuRouter } from "@samebits/webgpu-backend";
import { type ConformanceOptions, type Receipt, runConformance } from "samebits/conformance";
import { requestDevice } from "../support/gpu.ts";

interface GpuRun {
  device?: Parameters<typeof requestDevice>[0];
  variant?: NonNullable<Parameters<typeof createWebGpuRouter>[0]>["variant"];
  options?: ConformanceOptions;
}

const SORTS: ConformanceOptions = { operations: ["radixSort"] };

/** The seeds differ, so that between them the runs make each call in more styles. */
export const GPU_RUNS: Record<string, GpuRun> = {
  "the variant that the adapter gets": {},
  "a borrowed device with default limits and no subgroups": { device: {}, options: { seed: 2 } },
  "a borrowed device in compatibility mode": { device: { compatibility: true }, options: { seed: 3, tier: "quick" } },
  "large tiles with subgroups": { variant: { subgroups: true, tiles: "large" }, options: { seed: 4, tier: "quick" } },
  "large tiles without subgroups": {
    variant: { subgroups: false, tiles: "large" },
    options: { seed: 5, tier: "quick" },
  },
  "checked ranking in large tiles": { variant: { ranking: "checked", tiles: "large" }, options: SORTS },
  "checked ranking in small tiles": { variant: { ranking: "checked", tiles: "small" }, options: SORTS },
  "repaired ranking": { variant: { ranking: "repaired" }, options: SORTS },
  "bitmask ranking in large tiles": { variant: { ranking: "bitmask", tiles: "large" }, options: SORTS },
};

export async function receiptOf({ device: request, variant, options }: GpuRun): Promise<Receipt> {
  const device = request && (await requestDevice(request));
  const compute = computeOn(await createWebGpuRouter({ device, variant }));
  try {
    return await runConformance(compute, options);
  } finally {
    compute.dispose();
    device?.destroy();
  }
}
