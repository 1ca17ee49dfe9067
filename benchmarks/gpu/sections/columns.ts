import type { GpuFamily } from "../rows.ts";

export const columns: GpuFamily = () => ({});
