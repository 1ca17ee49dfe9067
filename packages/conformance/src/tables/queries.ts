import type { Definitions } from "../definition.ts";

export const queriesTable = {} satisfies Partial<Definitions>;
