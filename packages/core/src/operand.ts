// Making and cutting the operands of steps.
import { ELEMENTS, type Element } from "./elements.ts";
import type { Block, Operand } from "./engine.ts";

export function operandAt<B extends Block>(
  block: B,
  byteOffset: number,
  element: Element,
  rows: number,
  width = 1,
  count: Operand<B>["count"] = undefined,
): Operand<B> {
  return { block, byteOffset, byteLength: rows * width * element.bytes, element, width, rows, count };
}

/** Some of an operand's rows, all of them in use. */
export function rowsOf<B extends Block>(operand: Operand<B>, first: number, rows: number): Operand<B> {
  const { block, byteOffset, element, width } = operand;
  return operandAt(block, byteOffset + first * width * element.bytes, element, rows, width);
}

/** Some of an operand's bytes, as u8. */
export function bytesIn<B extends Block>(operand: Operand<B>, first = 0, length = operand.byteLength): Operand<B> {
  return operandAt(operand.block, operand.byteOffset + first, ELEMENTS.u8, length);
}
