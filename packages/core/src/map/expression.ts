// What `map` hands to an engine: a function of one row, as a list of nodes in plain data.
//
// Every operation is total: it never traps, and does nothing but give its value. A node's arguments have one type,
// which is also the node's own unless the operation says otherwise.
//
// Floats are IEEE 754. Each operation rounds to nearest-even by itself, subnormals are kept, and nothing is fused or
// reordered. Only `input`, `lookup`, `constant`, `literal`, `select` and `bitcast` keep the bits of a NaN. Where any
// other operation gives a NaN, an engine may give any NaN: `core` puts a `canonical` between such a node and every
// place where its bits could show, so engines never have to look for those places.
import type { Element } from "../elements.ts";

/** The most nodes and output columns that an expression has, together. */
export const MAX_NODES = 60_000;
/** The most inputs, tables and outputs that an expression has, together. */
export const MAX_ARRAYS = 256;

export type NumberType = "u32" | "i32" | "f32" | "u64" | "i64" | "f64";
export type ValueType = NumberType | "bool";

/** Operations that take their value from outside. Each node has a `slot`, which is 0 where it is not mentioned. */
export type SourceOp =
  /** The u32 number of the row, plus the step's `firstRow`. */
  | "index"
  /** Element `column` of this row of input `slot`. Narrow integers are extended to u32 or i32 by their sign. */
  | "input"
  /**
   * The element of table `slot` at the u32 argument, extended likewise. That is always in range, since it is either a
   * `constant` or the `min` of something and the `constant` last index. Those constants serve no other purpose.
   */
  | "lookup"
  /** The step's constant `slot`. It is a user's number, so it must never become code. It is never a bool. */
  | "constant"
  /** The node's `bits`. It is the library's own number, and may become code. It is never a bool. */
  | "literal";

export type UnaryOp =
  /** Floats. They flip or clear the sign. */
  | "neg"
  | "abs"
  /** Floats. `floor` and `trunc` keep the sign of a zero result. */
  | "sqrt"
  | "floor"
  | "trunc"
  /** Floats. A NaN becomes 0x7FC00000 or 0x7FF8000000000000, and anything else stays as it is. */
  | "canonical"
  /** Integers and bools. */
  | "not"
  /** Integers of 32 bits. The `clz` of 0 is 32. */
  | "clz"
  | "popcount"
  /** To another number type of the same size. */
  | "bitcast"
  /**
   * To the node's type, in one of these ways and no other:
   * - u32 to u64 and i32 to i64 extend; u64 to u32 keeps the low half; bool to u32 gives 0 or 1.
   * - Any number to a float of another type rounds once, to nearest-even.
   * - A float to any integer truncates and saturates, and NaN gives 0.
   */
  | "convert";

export type BinaryOp =
  /** Numbers. Integers wrap. */
  | "add"
  | "sub"
  | "mul"
  /** Numbers. Integers truncate, and the least signed integer over −1 is itself. An integer over 0 may be anything. */
  | "div"
  /**
   * Floats, and integers of 32 bits. −0 is below +0. A NaN stands for +∞ in `min` and for −∞ in `max`, so the result
   * is never NaN.
   */
  | "min"
  | "max"
  /** Numbers to a bool, as in JavaScript: −0 equals +0, and a NaN makes it false. */
  | "eq"
  | "lt"
  | "le"
  /** Integers and bools. */
  | "and"
  | "or"
  | "xor"
  /** Integers. The count is taken modulo the width, and `shr` copies the sign of a signed type. */
  | "shl"
  | "shr";

/** `select` takes a bool and then the values, of any one type, for true and for false. */
export type Op = SourceOp | UnaryOp | BinaryOp | "select";

export interface ExpressionNode {
  readonly op: Op;
  readonly type: ValueType;
  /** The positions of earlier nodes. */
  readonly args: readonly number[];
  /** Whether it is the same in every row, so that it may be worked out once. */
  readonly uniform: boolean;
  readonly slot: number;
  /** Of an `input`; else 0. */
  readonly column: number;
  /** Of a `literal`, as an unsigned integer; else 0. */
  readonly bits: bigint;
}

export interface ExpressionInput {
  readonly element: Element;
  /** Elements in a row, some of which may be unused. */
  readonly width: number;
}

export interface ExpressionOutput {
  /** Its columns' type, or a narrow integer type that holds every value of its u32 or i32 columns. */
  readonly element: Element;
  /** One node for each element of a row. */
  readonly columns: readonly number[];
}

/** The step raises `fault` if the bool node `condition` is true in any row that is in use. */
export interface ExpressionFault {
  readonly fault: number;
  readonly condition: number;
}

/**
 * No two nodes are alike, and each of them, like each input and table, is needed by an output or a fault. All the nodes
 * may be in one chain.
 */
export class Expression {
  /** Equal keys mean equal expressions. It is printable, may be long, and holds none of a user's names or numbers. */
  declare readonly key: string;
  declare readonly nodes: readonly ExpressionNode[];
  declare readonly inputs: readonly ExpressionInput[];
  declare readonly tables: readonly Element[];
  /** At least one. */
  declare readonly outputs: readonly ExpressionOutput[];
  /** At most one for each of `FAULT.table` and `FAULT.division`. */
  declare readonly faults: readonly ExpressionFault[];

  // It is a class only so that code that walks a step's plain data takes it as one thing.
  constructor(fields: Expression) {
    Object.assign(this, fields);
  }
}
