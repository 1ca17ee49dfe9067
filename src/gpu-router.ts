import { knownAnswers } from "@samebits/conformance/known-answers";
import { createWebGpuRouter, type GpuRouter, type GpuRouterOptions } from "@samebits/webgpu-backend";

/** The WebGPU backend, given the reference's answers by which it tests a device. */
export function openGpu(options: Omit<GpuRouterOptions, "knownAnswers">): Promise<GpuRouter> {
  return createWebGpuRouter({ ...options, knownAnswers });
}
