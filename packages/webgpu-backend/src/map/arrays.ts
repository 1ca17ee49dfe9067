// The arrays of a step of `map`, and how they are bound. Those past a dispatch's last binding are packed: each piece of
// rows copies its part of them into one block of scratch memory, where they share a binding.
import { ELEMENTS, operandAt, rowsOf } from "@samebits/core";
import { planCopy } from "../fill/plan.ts";
import { type ArrayUse, atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import { roundUp } from "../runtime/flags.ts";
import type { Plan } from "../runtime/plan.ts";
import type { GpuMapStep } from "./printer.ts";

export interface MapArray {
  readonly name: string;
  readonly role: "table" | "input" | "output";
  /** The bytes that each row adds. */
  readonly rowBytes: number;
  /** The part that these rows use. */
  part(first: number, rows: number): GpuOperand;
}

export function arraysOf({ expression, inputs, tables, outputs }: GpuMapStep): MapArray[] {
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
  return [...sources, ...targets, ...wholes];
}

/** The arrays to pack so that all fit in this many bindings. They are those that cost least to copy. */
export function surplusOf(plan: Plan, arrays: readonly MapArray[], bindings: number): MapArray[] {
  if (arrays.length <= bindings) return [];
  // A table cannot be cut into pieces, so a large one might not fit at all.
  const isLargeTable = ({ role, part }: MapArray): boolean =>
    role === "table" && plan.choose(part(0, 0).byteLength > plan.tuning.map.maxSmallTableBytes);
  const large = arrays.filter(isLargeTable);
  const others = arrays.filter((array) => !large.includes(array)).sort((a, b) => b.rowBytes - a.rowBytes);
  return [...large, ...others].slice(bindings - 1);
}

function useOf(role: MapArray["role"], operand: GpuOperand): ArrayUse {
  if (role === "table") return read(operand);
  if (role === "input") return inQuads(read(operand));
  if (operand.element.bytes >= 4) return inQuads(write(operand));
  const { block, byteOffset, byteLength } = operand;
  const skew = byteOffset % 4;
  return atomic(operandAt(block, byteOffset - skew, ELEMENTS.u32, Math.ceil((skew + byteLength) / 4)));
}

export class Packing {
  readonly #plan: Plan;
  readonly #arrays: readonly MapArray[];
  /** Where each packed array starts in the scratch. */
  readonly #places = new Map<MapArray, number>();
  readonly #scratch: GpuOperand | undefined;

  constructor(plan: Plan, arrays: readonly MapArray[], packed: readonly MapArray[], pieceRows: number) {
    this.#plan = plan;
    this.#arrays = arrays;
    let end = 0;
    for (const array of packed) {
      // A copy starts as far into a word as its original does, so that the same code reaches both.
      const { byteOffset, byteLength } = array.part(0, pieceRows);
      this.#places.set(array, end + (byteOffset % 4));
      end += roundUp((byteOffset % 4) + byteLength, 4);
    }
    this.#scratch = packed.length > 0 ? plan.scratch(end / 4) : undefined;
  }

  /** Plans the copies of a piece around the dispatch that `planDispatch` makes with these arrays. */
  planPiece(first: number, rows: number, planDispatch: (arrays: Record<string, ArrayUse>) => void): void {
    // Arrays that overlap a writable one share its binding.
    const uses: Record<string, ArrayUse> = { packed: write(this.#scratch) };
    const copiesBack: [GpuOperand, GpuOperand][] = [];
    for (const array of this.#arrays) {
      const part = array.part(first, rows);
      const byteOffset = this.#places.get(array);
      const copy = this.#scratch && byteOffset !== undefined && { ...part, block: this.#scratch.block, byteOffset };
      uses[array.name] = useOf(array.role, copy || part);
      // Outputs are copied in as well, so that rows past the count come back as they were.
      if (copy && (first === 0 || array.role !== "table")) planCopy(this.#plan, part, copy);
      if (copy && array.role === "output") copiesBack.push([copy, part]);
    }
    planDispatch(uses);
    for (const [copy, part] of copiesBack) planCopy(this.#plan, copy, part);
  }
}
