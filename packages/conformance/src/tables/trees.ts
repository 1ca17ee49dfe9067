import { buildBvhCases, refitCases, typicalBuildBvh, typicalRefit } from "../cases/bvh.ts";
import type { Definitions } from "../definition.ts";
import { buildBvh } from "../reference/build-bvh.ts";
import { refit } from "../reference/refit.ts";

export const treesTable = {
  refit: { reference: refit, cases: refitCases, typical: typicalRefit },
  buildBvh: { reference: buildBvh, cases: buildBvhCases, typical: typicalBuildBvh },
} satisfies Partial<Definitions>;
