import { reduceCases, scanCases, typicalReduce, typicalScan } from "../cases/scan.ts";
import type { Definitions } from "../definition.ts";
import { reduce, scan } from "../reference/scan.ts";

export const sumsTable = {
  scan: { reference: scan, cases: scanCases, typical: typicalScan },
  reduce: { reference: reduce, cases: reduceCases, typical: typicalReduce },
} satisfies Partial<Definitions>;
