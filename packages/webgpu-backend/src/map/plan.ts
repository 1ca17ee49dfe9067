// Plans `map`. That is one dispatch, unless the function has more arrays than a dispatch can bind, or more registers
// than an invocation can hold. Those go into scratch memory, and the rows are then done in pieces that fit there.
import { ELEMENTS, operandAt, rowsOf } from "@samebits/core";
import { planCopy } from "../fill/plan.ts";
import { type ArrayUse, atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import { roundUp } from "../runtime/flags.ts";
import type { Plan } from "../runtime/plan.ts";
import { kernelFor } from "./kernel.ts";
import type { GpuMapStep } from "./printer.ts";

/** The storage buffers that every device gives a kernel. */
const MAX_BINDINGS = 8;
/** Pieces start at a multiple of this, which keeps every array's alignment and so the pipeline. */
const PIECE_STEP = 16;

interface MapArray {
  readonly name: string;
  readonly role: "table" | "input" | "output";
  /** The bytes that each row adds. */
  readonly rowBytes: number;
  /** The part that these rows use. */
  part(first: number, rows: number): GpuOperand;
}

/** In the order in which they get bindings of their own. Tables cannot be cut into pieces, so they come first. */
function arraysOf(plan: Plan, { expression, inputs, tables, outputs }: GpuMapStep): MapArray[] {
  const wholes = tables.map((table, slot): MapArray => {
    return { name: `table${slot}`, role: "table", rowBytes: 0, part: () => rowsOf(table, 0, table.rows) };
  });
  const sources = inputs.map(({ array: { block, byteOffset, element }, stride, offset }, slot): MapArray => {
    const part = (first: number, rows: number): GpuOperand => {
      const start = byteOffset + (offset + first * stride) * element.bytes;
      return operandAt(block, start, element, (rows - 1) * stride + expression.inputs[slot].width);
    };
    return { name: `in${slot}`, role: "input", rowBytes: stride * element.bytes, part };
  });
  const targets = outputs.map((output, slot): MapArray => {
    const rowBytes = output.width * output.element.bytes;
    return { name: `out${slot}`, role: "output", rowBytes, part: (first, rows) => rowsOf(output, first, rows) };
  });
  const isLarge = (table: MapArray): boolean => table.part(0, 0).byteLength > plan.tuning.map.pieceBytes / 16;
  const large = wholes.filter((table) => plan.choose(isLarge(table)));
  const widestFirst = [...sources, ...targets].sort((a, b) => b.rowBytes - a.rowBytes);
  return [...large, ...widestFirst, ...wholes.filter((table) => !large.includes(table))];
}

function useOf(role: MapArray["role"], operand: GpuOperand): ArrayUse {
  if (role === "table") return read(operand);
  if (role === "input") return inQuads(read(operand));
  if (operand.element.bytes >= 4) return inQuads(write(operand));
  const { block, byteOffset, byteLength } = operand;
  const skew = byteOffset % 4;
  return atomic(operandAt(block, byteOffset - skew, ELEMENTS.u32, Math.ceil((skew + byteLength) / 4)));
}

/** One block of scratch memory with a place for each array, so that they share a binding. */
function packingFor(plan: Plan, arrays: readonly MapArray[], rows: number) {
  const places = new Map<MapArray, number>();
  let bytes = 0;
  for (const array of arrays) {
    places.set(array, bytes);
    bytes += roundUp(array.part(0, rows).byteLength + 3, 4);
  }
  const whole = plan.scratch(bytes / 4);
  /** Where this part of an array is kept. It starts as far into a word as the original does. */
  const copyOf = (array: MapArray, part: GpuOperand): GpuOperand => {
    return { ...part, block: whole.block, byteOffset: (places.get(array) as number) + (part.byteOffset % 4) };
  };
  return { whole, copyOf };
}

export function planMap(plan: Plan, step: GpuMapStep): void {
  const { rows, count } = step.outputs[0];
  if (rows === 0) return;
  const { threads, map: tuning } = plan.tuning;
  const { shader, printed, batchRows, code, registers } = kernelFor(step, tuning);

  const codeStart = 4 + roundUp(step.constants.length, 4);
  const words = new Uint32Array(codeStart + code.length);
  words.set(step.constants, 4);
  words.set(code, codeStart);
  const data = plan.table(words);

  const spilled = registers > tuning.maxRegisters ? registers : 0;
  const arrays = arraysOf(plan, step);
  const bindings = MAX_BINDINGS - 1 - Number(spilled > 0) - Number(step.expression.faults.length > 0);
  const packed = arrays.length > bindings ? arrays.slice(bindings - 1) : [];
  const scratchRowBytes = packed.reduce((sum, { rowBytes }) => sum + rowBytes, 8 * spilled);
  const pieceRows = Math.min(rows, roundUp(tuning.pieceBytes / scratchRowBytes, PIECE_STEP));
  const packing = packed.length > 0 ? packingFor(plan, packed, pieceRows) : undefined;
  const spill = spilled > 0 ? plan.scratch(2 * spilled * pieceRows) : undefined;

  const turns = plan.choose(printed && pieceRows >= tuning.turnsFrom ? tuning.turns : 1);

  for (let first = 0; first < rows; first += pieceRows) {
    const length = Math.min(pieceRows, rows - first);
    const uses: Record<string, ArrayUse> = {
      data: inQuads(read(data)),
      spill: write(spill),
      packed: write(packing?.whole),
    };
    const copiesBack: [GpuOperand, GpuOperand][] = [];
    for (const array of arrays) {
      const part = array.part(first, length);
      const copy = packed.includes(array) ? packing?.copyOf(array, part) : undefined;
      // Outputs are copied in as well, so that rows past the count come back as they were.
      if (copy && (first === 0 || array.role !== "table")) planCopy(plan, part, copy);
      if (copy && array.role === "output") copiesBack.push([copy, part]);
      uses[array.name] = useOf(array.role, copy ?? part);
    }
    plan.add({
      shader,
      constants: { THREADS: threads, ROWS: batchRows, REGISTERS: spilled ? 1 : registers },
      params: {
        turns,
        rows_before: first,
        first_index: step.firstRow + first,
        code_start: codeStart / 4,
        code_end: words.length / 4,
        ...Object.fromEntries(step.inputs.map(({ stride }, slot) => [`in${slot}_stride`, stride])),
        ...Object.fromEntries(
          step.outputs.map(({ byteOffset, element }, slot) => [`out${slot}_skew`, (byteOffset % 4) / element.bytes]),
        ),
      },
      arrays: uses,
      extent: { rows: first + length, count },
      groups: (used) => Math.ceil(Math.max(0, Math.min(used - first, length)) / (threads * batchRows * turns)),
    });
    for (const [copy, part] of copiesBack) planCopy(plan, copy, part);
  }
}
