// Chooses how a function is worked out, and makes its shader. A function is printed if that will compile quickly, and
// else interpreted. The interpreter also redoes the rows that the hardware's floats may have got wrong.
import raise from "../runtime/raise.wgsl";
import type { Shader } from "../runtime/shader.ts";
import type { MapTuning } from "../tuning.ts";
import { ARITHMETIC } from "./arithmetic/library.ts";
import frame from "./frame.wgsl";
import { interpret } from "./interpreter.ts";
import interpreter from "./interpreter.wgsl";
import { costOf, nativeNameOf } from "./operations.ts";
import { type GpuMapStep, type Printed, Printer } from "./printer.ts";

export interface MapKernel {
  readonly shader: Shader;
  readonly printed: boolean;
  /** How many consecutive rows an invocation does. */
  readonly batchRows: number;
  /** The interpreter's instructions and registers, or none if it is not used. */
  readonly code: Uint32Array;
  readonly registers: number;
}

const INTERPRETED: Printed = { once: "", eachBatch: "interpret_batch(batch, rows);" };

/** Four short rows fill whole words and quads. */
function batchRowsFor({ inputs, outputs }: GpuMapStep, cost: number, tuning: MapTuning): number {
  const areShort =
    inputs.every(({ array, stride }) => stride * array.element.bytes <= tuning.maxBatchedInputBytes) &&
    outputs.every(({ width, element }) => width * element.bytes <= tuning.maxBatchedOutputBytes);
  return areShort && cost <= tuning.maxBatchedCost ? 4 : 1;
}

export function kernelFor(step: GpuMapStep, tuning: MapTuning): MapKernel {
  const { nodes, outputs, faults } = step.expression;
  const native = tuning.nativeFloats && nodes.some((node) => nativeNameOf(node, nodes));
  let cost = 0;
  for (const node of nodes) cost += costOf(node, nodes, native);
  for (const { columns } of outputs) cost += columns.length;

  const printed = cost <= tuning.maxPrintedCost;
  const batchRows = printed ? batchRowsFor(step, cost, tuning) : 1;
  const { once, eachBatch } = printed ? new Printer(step, batchRows, native).print() : INTERPRETED;
  const interpreted = native || !printed ? interpret(step.expression) : undefined;
  const shader: Shader = {
    name: "map",
    imports: [frame, ...ARITHMETIC, ...(interpreted ? [interpreter] : []), ...(faults.length > 0 ? [raise] : [])],
    plugs: [],
    code: [
      "fn compute_batches(first: u32, end: u32, count: u32) {",
      once,
      "for (var batch = first; batch < end; batch += THREADS) {",
      "let rows = min(count - batch * ROWS, ROWS);",
      eachBatch,
      "}}",
      interpreted?.execute,
    ].join("\n"),
    generated: true,
  };
  return {
    shader,
    printed,
    batchRows,
    code: interpreted?.code ?? new Uint32Array(),
    registers: interpreted?.registers ?? 0,
  };
}
