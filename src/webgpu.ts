import { type Compute, checkDevice, checkOptions, computeOn } from "@samebits/core";
import { openGpu } from "./gpu-router.ts";

export * from "@samebits/core/public";

/** The options of `createWebGpu`. */
export interface WebGpuOptions {
  /** A device to borrow. It is used within its own limits, and never destroyed. */
  device?: GPUDevice | undefined;
}

/** The primitives on WebGPU alone. It takes any adapter, never falls back, and rejects with UNAVAILABLE if it has none. */
export async function createWebGpu(options?: WebGpuOptions): Promise<Compute> {
  const { device } = checkOptions(options, "options", ["device"]);
  return computeOn(await openGpu({ device: checkDevice(device) }));
}
