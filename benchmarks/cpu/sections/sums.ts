import type { CpuFamily } from "../rows.ts";

export const sums: CpuFamily = { peers: [], sections: () => ({}) };
