import type { Drivers } from "../driver.ts";
import { histogram } from "../histogram.ts";
import { scatter } from "../scatter.ts";

export const groupsTable = {
  histogram,
  scatter,
} satisfies Partial<Drivers>;
