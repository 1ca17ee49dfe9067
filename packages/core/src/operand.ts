import { ELEMENTS, type Element } from "./elements.ts";

/** A piece of an engine's memory. Each engine extends it with its own handle. */
export interface Block {
  readonly byteLength: number;
}

/** An array as a step sees it: rows of elements in a block, aligned to the element's size or to 4 bytes. */
export interface Operand<B extends Block = Block> {
  readonly block: B;
  readonly byteOffset: number;
  /** Of all its rows. */
  readonly byteLength: number;
  readonly element: Element;
  /** Elements in a row. */
  readonly width: number;
  /** Its capacity, which may be zero. */
  readonly rows: number;
  /**
   * How many rows are in use, if not all: the count that the run was given, or a word that an earlier step wrote. Such
   * a word starts its block. A count above `rows` stands for `rows`.
   */
  readonly count: "run" | Operand<B> | undefined;
}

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
