// Plans `map`. That is one dispatch, unless the function has more arrays than a dispatch can bind, or more registers
// than an invocation can hold. Those go into scratch memory, and the rows are then done in pieces that fit there.
import { inQuads, read, write } from "../runtime/accessors.ts";
import { roundUp } from "../runtime/flags.ts";
import type { Plan } from "../runtime/plan.ts";
import { arraysOf, Packing, surplusOf } from "./arrays.ts";
import { kernelFor, type MapKernel } from "./kernel.ts";
import type { GpuMapStep } from "./printer.ts";

/** The storage buffers that every device gives a kernel. */
const MAX_BINDINGS = 8;
/** Pieces start at a multiple of this, which keeps every array's alignment and so the pipeline. */
const PIECE_STEP = 16;

/** Sixteen bytes of zeros, then the constants, then from a whole quad on the interpreter's instructions. */
function dataOf({ constants }: GpuMapStep, { code }: MapKernel): Uint32Array<ArrayBuffer> {
  const data = new Uint32Array(4 + roundUp(constants.length, 4) + code.length);
  data.set(constants, 4);
  data.set(code, data.length - code.length);
  return data;
}

function paramsOf(step: GpuMapStep, kernel: MapKernel, data: Uint32Array): Record<string, number> {
  return Object.fromEntries([
    ["code_start", (data.length - kernel.code.length) / 4],
    ["code_end", data.length / 4],
    ...step.inputs.map(({ stride }, slot) => [`in${slot}_stride`, stride]),
    ...step.outputs.map(({ byteOffset, element }, slot) => [`out${slot}_skew`, (byteOffset % 4) / element.bytes]),
    ...kernel.constantWords.map((word) => [`constant${word}`, step.constants[word]]),
  ]);
}

export function planMap(plan: Plan, step: GpuMapStep): void {
  const { rows, count } = step.outputs[0];
  if (rows === 0) return;
  const { threads, map: tuning } = plan.tuning;
  const kernel = kernelFor(step, tuning);
  const { shader, printed, batchRows, registers } = kernel;
  const data = dataOf(step, kernel);
  const params = paramsOf(step, kernel, data);
  const spills = registers > tuning.maxRegisters;

  const arrays = arraysOf(step);
  // One binding goes to the data, and maybe one each to the registers and the faults.
  const bindings = MAX_BINDINGS - 1 - Number(spills) - Number(step.expression.faults.length > 0);
  const packed = surplusOf(plan, arrays, bindings);
  const scratchRowBytes = packed.reduce((sum, { rowBytes }) => sum + rowBytes, spills ? 8 * registers : 0);
  const pieceRows = Math.min(rows, roundUp(tuning.pieceBytes / scratchRowBytes, PIECE_STEP));
  const packing = new Packing(plan, arrays, packed, pieceRows);
  const scratch = {
    data: inQuads(read(plan.table(data))),
    spill: write(spills ? plan.scratch(2 * registers * pieceRows) : undefined),
  };
  const turns = plan.choose(printed && pieceRows >= tuning.turnsFrom ? tuning.turns : 1);
  const groupRows = threads * batchRows * turns;

  for (let first = 0; first < rows; first += pieceRows) {
    const end = Math.min(first + pieceRows, rows);
    packing.planPiece(first, end - first, (uses) => {
      plan.add({
        shader,
        constants: { THREADS: threads, ROWS: batchRows, REGISTERS: spills ? 1 : registers },
        params: { turns, rows_before: first, first_index: step.firstRow + first, ...params },
        arrays: { ...scratch, ...uses },
        extent: { rows: end, count },
        groups: (used) => Math.ceil(Math.max(0, used - first) / groupRows),
      });
    });
  }
}
