import { compact } from "../compact.ts";
import type { Drivers } from "../driver.ts";
import { gather } from "../gather.ts";
import { runs } from "../runs.ts";
import { searchSorted } from "../search-sorted.ts";
import { topK } from "../top-k.ts";

export const selectionTable = {
  compact,
  gather,
  runs,
  searchSorted,
  topK,
} satisfies Partial<Drivers>;
