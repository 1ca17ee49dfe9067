import type { Drivers } from "../driver.ts";
import { countingSort, radixSort } from "../sort.ts";

export const sortsTable = {
  radixSort,
  countingSort,
} satisfies Partial<Drivers>;
