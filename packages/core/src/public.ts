// What every entry point exports.
export type { ArrayType, TypedArray } from "./elements.ts";
export { ComputeError, type ComputeErrorCode } from "./errors.ts";
export type { Compute, Operations, WasmCompute } from "./interface.ts";
export type { Style } from "./operation.ts";
export type {
  BlitOptions,
  BuildBvhOptions,
  CompactOptions,
  CountingSortOptions,
  GatherOptions,
  HashManyOptions,
  HashOptions,
  HistogramOptions,
  ReduceOptions,
  Rules,
  ScanOptions,
  ScatterMatchesOptions,
  ScatterOptions,
  SortOptions,
} from "./operations/index.ts";
export type { Combine, ScanOp } from "./steps.ts";
export type * from "./types.ts";
