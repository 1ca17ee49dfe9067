import type { CpuFamily } from "../rows.ts";

export const columns: CpuFamily = { peers: [], sections: () => ({}) };
