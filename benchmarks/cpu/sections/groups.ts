import type { CpuFamily } from "../rows.ts";

export const groups: CpuFamily = { peers: [], sections: () => ({}) };
