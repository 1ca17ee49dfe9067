export { createWebGpuRouter, type GpuRouter, type GpuRouterOptions } from "./router.ts";
export { describeAdapter, RAISED_LIMITS } from "./runtime/device.ts";
export type { Variant } from "./tuning.ts";
