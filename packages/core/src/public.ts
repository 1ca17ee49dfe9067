// What every entry point exports.
export type { ArrayType, TypedArray } from "./elements.ts";
export { ComputeError, type ComputeErrorCode } from "./errors.ts";
export type { Compute, Operations, Style, WasmCompute } from "./interface.ts";
export type {
  MapFunction,
  MapOptions,
  MapRecord,
  MapResult,
  MapReturn,
  MapRow,
  MapSource,
  MapTables,
  Table,
  Value,
} from "./map/types.ts";
export type { Combine, ScanOp } from "./steps.ts";
export type * from "./types.ts";
