import { histogramCases, typicalHistogram } from "../cases/histogram.ts";
import { scatterCases, typicalScatter } from "../cases/scatter.ts";
import type { Definitions } from "../definition.ts";
import { histogram } from "../reference/histogram.ts";
import { scatter } from "../reference/scatter.ts";

export const groupsTable = {
  histogram: { reference: histogram, cases: histogramCases, typical: typicalHistogram },
  scatter: { reference: scatter, cases: scatterCases, typical: typicalScatter },
} satisfies Partial<Definitions>;
