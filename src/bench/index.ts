export { type Comparison, type ComparisonOptions, type ComparisonRow, compareBackends } from "./compare.ts";
export type { Measurement } from "./gate.ts";
export { formatTable } from "./table.ts";
export type { Workload } from "./workloads.ts";
