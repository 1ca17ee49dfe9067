export type { Backend, Operation, Tree } from "./backend.ts";
export type { Case, Tier } from "./cases/case.ts";
export { conformanceCases } from "./cases/index.ts";
export { firstDifference } from "./compare.ts";
export { Random } from "./random.ts";
export { type CaseReceipt, failuresOf, type Receipt } from "./receipt.ts";
export { referenceBackend } from "./reference/index.ts";
export { type ConformanceOptions, runConformance } from "./run.ts";
export type { Style } from "./styles.ts";
