import type { Drivers } from "../driver.ts";
import { histogram } from "../groups/histogram.ts";
import { scatter } from "../groups/scatter.ts";
import { reduceByKey } from "../groups/totals.ts";

export const groupsTable = {
  histogram,
  reduceByKey,
  scatter,
} satisfies Partial<Drivers>;
