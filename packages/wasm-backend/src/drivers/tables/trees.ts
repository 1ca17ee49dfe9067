import { hierarchy, morton } from "../build-bvh.ts";
import type { Drivers } from "../driver.ts";
import { refit } from "../refit.ts";

export const treesTable = {
  hierarchy,
  morton,
  refit,
} satisfies Partial<Drivers>;
