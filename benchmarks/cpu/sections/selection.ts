import type { CpuFamily } from "../rows.ts";

export const selection: CpuFamily = { peers: [], sections: () => ({}) };
