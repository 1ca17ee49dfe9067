import type { GpuFamily } from "../rows.ts";

export const selection: GpuFamily = () => ({});
