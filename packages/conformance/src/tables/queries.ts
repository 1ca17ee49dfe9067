import { overlapsCases, typicalOverlaps } from "../cases/overlaps.ts";
import { raycastCases, typicalRaycast } from "../cases/raycast.ts";
import type { Definitions } from "../definition.ts";
import { overlaps, raycast } from "../reference/queries.ts";

export const queriesTable = {
  raycast: { reference: raycast, cases: raycastCases, typical: typicalRaycast },
  overlaps: { reference: overlaps, cases: overlapsCases, typical: typicalOverlaps },
} satisfies Partial<Definitions>;
