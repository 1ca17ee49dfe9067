// What every entry point exports.

export type * from "./bvh/types.ts";
export type { ArrayType, HalfArray, TypedArray } from "./elements.ts";
export { ComputeError, type ComputeErrorCode } from "./errors.ts";
export type * from "./hashing/types.ts";
export type { ChainBuilder, Compute, Operations, WasmCompute } from "./interface.ts";
export type {
  MapFunction,
  MapRecord,
  MapResult,
  MapReturn,
  MapRow,
  MapSource,
  MapTables,
  Table,
  Value,
} from "./map/types.ts";
export type { Style } from "./operation.ts";
export type {
  BlitOptions,
  BuildBvhOptions,
  CompactOptions,
  CountingSortOptions,
  DistinctOptions,
  GatherOptions,
  GroupOp,
  HashManyOptions,
  HashOptions,
  HashSubtreeOptions,
  HistogramOptions,
  MapOptions,
  MergeSubtreesOptions,
  OverlapsOptions,
  RaycastOptions,
  ReduceByKeyOptions,
  ReduceOptions,
  Rules,
  RunsOptions,
  ScanOptions,
  ScatterMatchesOptions,
  ScatterOptions,
  SearchSortedOptions,
  SortOptions,
  TopKOptions,
} from "./operations/index.ts";
export type { Combine, ScanOp } from "./steps.ts";
export type * from "./types.ts";
