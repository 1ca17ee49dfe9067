export { createWebGpuRouter, type GpuRouter, type GpuRouterOptions } from "./router.ts";
export type { Variant } from "./tuning.ts";
