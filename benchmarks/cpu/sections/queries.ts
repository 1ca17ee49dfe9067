import type { CpuFamily } from "../rows.ts";

export const queries: CpuFamily = { peers: [], sections: () => ({}) };
