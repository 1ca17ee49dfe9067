import type { Planners } from "../planner.ts";

export const queriesTable = {} satisfies Partial<Planners>;
