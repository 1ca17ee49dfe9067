import type { GpuFamily } from "../rows.ts";

export const queries: GpuFamily = () => ({});
