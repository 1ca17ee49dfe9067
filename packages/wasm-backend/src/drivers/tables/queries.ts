import type { Drivers } from "../driver.ts";
import { findPairs, link, raycast } from "../queries.ts";

export const queriesTable = { findPairs, link, raycast } satisfies Partial<Drivers>;
