import type { Drivers } from "../driver.ts";

export const queriesTable = {} satisfies Partial<Drivers>;
