// Turns an expression into a routine. In a last group that is not full, the spare lanes hold anything but raise no fault.
import { type Expression, type ExpressionNode, faultAt, type Op } from "@samebits/core";
import { readAt, readColumn, writeRows } from "./access.ts";
import { and, canonicalOfQuiet, isLong, joinWords, type Lanes, operate } from "./arithmetic.ts";
import { FAULTS_ADDRESS, FIRST_INDEX, frameLayout, LANES_IN_USE, LAST_ROW } from "./frame.ts";
import { type Routine, RoutineBuilder } from "./routine.ts";

/** Three spare rows of up to this many elements lie within the 1 KiB that a kernel may read past an array. */
const MAX_FIXED_STRIDE = 32;

/** WebAssembly promises that any NaN which these give is quiet. */
const QUIET_OPS: readonly Op[] = ["add", "sub", "mul", "div", "sqrt"];

/** Short strides are part of the routine, which lets it load whole vectors. Longer ones are data, and give 0 here. */
export function fixedStride(stride: number): number {
  return stride <= MAX_FIXED_STRIDE ? stride : 0;
}

/** Whether a node makes the NaNs of an f32 canonical, in every row. */
export function settlesNaNs({ op, type, uniform }: ExpressionNode): boolean {
  return op === "canonical" && type === "f32" && !uniform;
}

/** A `hopeful` routine leaves those nodes out, and stops before it writes a group that would have needed one. */
export function translate(expression: Expression, fixedStrides: readonly number[], hopeful = false): Routine {
  const { nodes, inputs, tables, outputs, faults } = expression;
  const layout = frameLayout(expression);
  const builder = new RoutineBuilder();
  const values: Lanes[] = [];

  function readInput({ slot, column }: ExpressionNode): Lanes {
    const { element } = inputs[slot];
    const address = layout.inputs + slot;
    if (fixedStrides[slot]) return readColumn(builder, address, element, fixedStrides[slot], column);
    const rows = builder.apply("min u32", builder.rows(), builder.word(LAST_ROW));
    const offsets = builder.apply("mul u32", rows, builder.word(layout.strides + slot));
    const starts = builder.apply("add u32", offsets, builder.word(address));
    return readAt(builder, element, builder.apply("add u32", starts, builder.repeated(column * element.bytes)));
  }

  function lookUp({ slot, args }: ExpressionNode): Lanes {
    const element = tables[slot];
    const offsets = builder.apply("shl all u32", values[args[0]][0], builder.repeated(Math.log2(element.bytes)));
    return readAt(builder, element, builder.apply("add u32", offsets, builder.word(layout.tables + slot)));
  }

  function lanesOf(node: ExpressionNode): Lanes {
    const { op, type, args, slot, bits } = node;
    if (hopeful && settlesNaNs(node)) return values[args[0]];
    if (op === "canonical" && QUIET_OPS.includes(nodes[args[0]].op)) {
      return values[args[0]].map((vector) => canonicalOfQuiet(builder, type as "f32" | "f64", vector));
    }
    switch (op) {
      case "index":
        return [builder.apply("add u32", builder.rows(), builder.word(FIRST_INDEX))];
      case "input":
        return readInput(node);
      case "lookup":
        return lookUp(node);
      case "literal":
        return isLong(type) ? Array(2).fill(builder.repeated(bits, 8)) : [builder.repeated(bits)];
      case "constant": {
        const place = layout.constants + 2 * slot;
        const low = builder.word(place);
        return isLong(type) ? Array(2).fill(joinWords(builder, low, builder.word(place + 1))[0]) : [low];
      }
      default: {
        const operands = args.map((position) => values[position]);
        return operate(builder, op, nodes[args[0]].type, type, operands);
      }
    }
  }

  for (const node of nodes) values.push(lanesOf(node));
  if (hopeful) {
    const unsettled = nodes.flatMap((node, position) => (settlesNaNs(node) ? values[position] : []));
    builder.leaveIfNaN(unsettled.reduce((sum, floats) => builder.apply("add f32", sum, floats)));
  }
  for (const { fault, condition } of faults) {
    const inUse = builder.apply("lt i32", builder.constant([0, 1, 2, 3]), builder.word(LANES_IN_USE));
    const raises = and(builder, values[condition][0], inUse);
    const sources = [builder.word(FAULTS_ADDRESS), builder.repeated(faultAt(fault, 0))];
    builder.apply("raise", raises, builder.group(), builder.pick([0, 1, 0, 1].map((i) => [sources[i], 0])));
  }
  for (const [i, { element, columns }] of outputs.entries()) {
    const stored = columns.map((position) => values[position]);
    writeRows(builder, layout.outputs + i, element, stored);
  }
  return builder.finish();
}
