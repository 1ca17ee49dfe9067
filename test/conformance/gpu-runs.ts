// Every way in which the GPU backend is put through conformance, on whichever adapter the environment selects.
import process from "node:process";
import { knownAnswers } from "@samebits/conformance/known-answers";
import { computeOn } from "@samebits/core";
import { createWebGpuRouter, type Variant } from "@samebits/webgpu-backend";
import { type Case, type ConformanceOptions, type Receipt, runConformance } from "samebits/conformance";
import { requestDevice, sharedDevice, sharedGpu } from "../support/gpu.ts";

interface GpuRun {
  device?: Parameters<typeof requestDevice>[0];
  variant?: Variant;
  options?: ConformanceOptions;
}

/** Set where the adapter is fast enough for everything. SwiftShader would take half an hour. */
export const THOROUGH = Boolean(process.env.THOROUGH);

/** The cases of `npm test`. The others have many pipelines of their own to compile, so webgpu.slow.test.ts runs them. */
export const isEveryday = ({ tier }: Case): boolean => tier === "quick";

const SORTS: ConformanceOptions = {
  operations: ["radixSort"],
  filter: ({ name }) => THOROUGH || /^(u32 keys|f32 pairs), length/.test(name),
};

const EVERY_VARIANT: Variant[] = (["checked", "repaired", "bitmask"] as const).flatMap((ranking) =>
  (["small", "large"] as const).map((tiles) => ({ ranking, tiles })),
);

/** A software GPU ranks by masks unless it is told otherwise, so the other runs test that. */
const ATOMIC_VARIANTS: Variant[] = [
  { ranking: "checked", tiles: "large" },
  { ranking: "repaired", tiles: "small" },
];

const VARIANT_RUNS = (THOROUGH ? EVERY_VARIANT : ATOMIC_VARIANTS).map((variant) => [
  `${variant.ranking} ranking in ${variant.tiles} tiles`,
  { variant, options: SORTS },
]);

/** Only sorts of millions look at their keys unless they are told to. */
const SURVEYED_RUNS = (["repaired", "bitmask"] as const).map((ranking) => [
  `sorts that look at their keys, with ${ranking} ranking`,
  { variant: { ranking, digits: "surveyed" }, options: SORTS },
]);

/** The seeds differ, so that between them the runs make each call in more styles. */
export const GPU_RUNS: Record<string, GpuRun> = {
  "the library's own device": { options: { filter: THOROUGH ? undefined : isEveryday } },
  ...Object.fromEntries(VARIANT_RUNS),
  "sorts that always split from the top": {
    variant: { digits: "top", ranking: "checked" },
    options: {
      operations: ["radixSort"],
      filter: ({ name }) => THOROUGH || /^paths: (a cluster|8 bits)[^,]*, length/.test(name),
    },
  },
  ...(THOROUGH && {
    ...Object.fromEntries(SURVEYED_RUNS),
    "map in integers alone": { variant: { map: "integers" }, options: { operations: ["map"] } },
    "map interpreted": { variant: { map: "interpreted" }, options: { operations: ["map"] } },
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
