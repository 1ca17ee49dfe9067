// Chooses how a function is worked out, and makes its shader. A function is printed if that will compile quickly, and
// else interpreted. The interpreter also redoes the rows that the hardware's floats may have got wrong.
import type { Expression } from "@samebits/core";
import { roundUp } from "../runtime/flags.ts";
import raise from "../runtime/raise.wgsl";
import type { Shader } from "../runtime/shader.ts";
import type { MapTuning } from "../tuning.ts";
import { ARITHMETIC } from "./arithmetic/library.ts";
import frame from "./frame.wgsl";
import { interpret } from "./interpreter.ts";
import interpreter from "./interpreter.wgsl";
import { costOf, MEMORY_COST, nativeNameOf } from "./operations.ts";
import { type GpuMapStep, type Printed, Printer } from "./printer.ts";

export interface MapKernel {
  readonly shader: Shader;
  readonly printed: boolean;
  /** How many consecutive rows an invocation does at once. */
  readonly batchRows: number;
  readonly params: Readonly<Record<string, number>>;
  /** Sixteen bytes of zeros, then the constants and the instructions of the interpreter. */
  readonly data: Uint32Array<ArrayBuffer>;
  /** How many the interpreter needs. */
  readonly registers: number;
}

const NOT_PRINTED: Printed = { once: "", eachBatch: "interpret_batch(batch, used);", params: {} };

/** In machine instructions: of the whole function, and of the part that differs from row to row. */
function costsOf({ nodes, outputs }: Expression, native: boolean): { whole: number; eachRow: number } {
  let [shared, eachRow] = [0, 0];
  for (const node of nodes) {
    if (node.uniform) shared += costOf(node, nodes, native);
    else eachRow += costOf(node, nodes, native);
  }
  for (const { columns } of outputs) eachRow += MEMORY_COST * columns.length;
  return { whole: shared + eachRow, eachRow };
}

export function usesNativeFloats({ expression }: GpuMapStep, tuning: MapTuning): boolean {
  const { nodes } = expression;
  if (!tuning.nativeFloats || !nodes.some((node) => nativeNameOf(node, nodes))) return false;
  return costsOf(expression, true).whole <= tuning.maxPrintedCost;
}

function hasShortRows({ inputs, outputs }: GpuMapStep, tuning: MapTuning): boolean {
  return (
    inputs.every(({ array, stride }) => stride * array.element.bytes <= tuning.maxBatchedInputBytes) &&
    outputs.every(({ width, element }) => width * element.bytes <= tuning.maxBatchedOutputBytes)
  );
}

export function kernelFor(step: GpuMapStep, tuning: MapTuning): MapKernel {
  const { expression, constants } = step;
  const native = usesNativeFloats(step, tuning);
  const costs = costsOf(expression, native);
  const printed = costs.whole <= tuning.maxPrintedCost;
  // Four rows of any type fill whole words, and most fill whole quads.
  const batchRows = printed && costs.eachRow <= tuning.maxBatchedCost && hasShortRows(step, tuning) ? 4 : 1;
  const { once, eachBatch, params } = printed ? new Printer(step, batchRows, native).print() : NOT_PRINTED;
  const { execute = "", code = [], registers = 0 } = native || !printed ? interpret(expression) : {};

  const shader: Shader = {
    name: "map",
    imports: [
      frame,
      ...ARITHMETIC,
      ...(execute ? [interpreter] : []),
      ...(expression.faults.length > 0 ? [raise] : []),
    ],
    plugs: [],
    code: [
      "fn compute_batches(first: u32, end: u32, count: u32) {",
      once,
      "for (var batch = first; batch < end; batch += THREADS) {",
      "let used = (1u << min(count - batch * ROWS, ROWS)) - 1u;",
      eachBatch,
      "}}",
      execute,
    ].join("\n"),
    generated: true,
  };
  const codeStart = 4 + roundUp(constants.length, 4);
  const data = new Uint32Array(codeStart + code.length);
  data.set(constants, 4);
  data.set(code, codeStart);
  const codeParams = { code_start: codeStart / 4, code_end: data.length / 4 };
  return { shader, printed, batchRows, params: { ...codeParams, ...params }, data, registers };
}
