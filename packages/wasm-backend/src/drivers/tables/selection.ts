import { compact } from "../compact.ts";
import type { Drivers } from "../driver.ts";
import { gather } from "../gather.ts";

export const selectionTable = {
  compact,
  gather,
} satisfies Partial<Drivers>;
