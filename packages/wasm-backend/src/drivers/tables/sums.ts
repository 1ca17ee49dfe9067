import type { Drivers } from "../driver.ts";
import { reduceSegments, scan } from "../scan.ts";

export const sumsTable = {
  scan,
  reduceSegments,
} satisfies Partial<Drivers>;
