// Chooses how a function is worked out, and makes its shader. A function is printed if that will compile quickly, and
// else interpreted. The interpreter also redoes the rows that the hardware's floats may have got wrong.
import type { Expression } from "@samebits/core";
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
  /** Whether it relies on the device's own floats. */
  readonly native: boolean;
  /** How many consecutive rows an invocation does at once. */
  readonly batchRows: number;
  readonly constantWords: Printed["constantWords"];
  /** The interpreter's instructions, and how many registers they need. */
  readonly code: ArrayLike<number>;
  readonly registers: number;
}

const NOT_PRINTED: Printed = { once: "", eachBatch: "interpret_batch(batch, used);", constantWords: [] };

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

function usesNativeFloats({ expression }: GpuMapStep, tuning: MapTuning): boolean {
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

function makeKernel(step: GpuMapStep, tuning: MapTuning): MapKernel {
  const { expression } = step;
  const native = usesNativeFloats(step, tuning);
  const costs = costsOf(expression, native);
  const printed = costs.whole <= tuning.maxPrintedCost;
  // Four rows of any type fill whole words, and most fill whole quads.
  const batchRows = printed && costs.eachRow <= tuning.maxBatchedCost && hasShortRows(step, tuning) ? 4 : 1;
  const { once, eachBatch, constantWords } = printed ? new Printer(step, batchRows, native).print() : NOT_PRINTED;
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
  return { shader, printed, native, batchRows, constantWords, code, registers };
}

/** Each function's latest kernel, so that a loop over changing constants does not print it again. */
const latest = new WeakMap<Expression, { layout: string; tuning: MapTuning; kernel: MapKernel }>();

export function kernelFor(step: GpuMapStep, tuning: MapTuning): MapKernel {
  const layout = `${step.inputs.map(({ stride }) => stride)} ${step.outputs.map(({ byteOffset }) => byteOffset % 4)}`;
  const known = latest.get(step.expression);
  if (known?.layout === layout && known.tuning === tuning) return known.kernel;
  const kernel = makeKernel(step, tuning);
  latest.set(step.expression, { layout, tuning, kernel });
  return kernel;
}
