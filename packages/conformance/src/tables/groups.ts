import { histogramCases, typicalHistogram } from "../cases/histogram.ts";
import { reduceByKeyCases, typicalReduceByKey } from "../cases/reduce-by-key.ts";
import { scatterCases, typicalScatter } from "../cases/scatter.ts";
import type { Definitions } from "../definition.ts";
import { histogram } from "../reference/histogram.ts";
import { reduceByKey } from "../reference/reduce-by-key.ts";
import { scatter } from "../reference/scatter.ts";

export const groupsTable = {
  histogram: { reference: histogram, cases: histogramCases, typical: typicalHistogram },
  reduceByKey: { reference: reduceByKey, cases: reduceByKeyCases, typical: typicalReduceByKey },
  scatter: { reference: scatter, cases: scatterCases, typical: typicalScatter },
} satisfies Partial<Definitions>;
