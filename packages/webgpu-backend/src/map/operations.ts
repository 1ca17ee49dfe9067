// The WGSL for one operation of an expression. A value is held as its bits in a u32 or a vec2u, and a bool as 0 or 1.
import type { Element, ExpressionNode, Op, ValueType } from "@samebits/core";

export function isWide(type: ValueType): boolean {
  return type.endsWith("64");
}

/** The operations that native.wgsl has for f32, and roughly how many machine instructions each takes. */
const NATIVE_COSTS: Partial<Record<Op, number>> = { add: 3, sub: 3, mul: 3, floor: 6, convert: 7, div: 30, sqrt: 25 };
/** The same for 32 bits in integers alone. Other operations take one or two. */
const FLOAT_COSTS: Partial<Record<Op, number>> = {
  ...{ add: 60, sub: 60, mul: 60, div: 90, sqrt: 120, convert: 20 },
  ...{ floor: 10, trunc: 10, min: 10, max: 10, eq: 10, lt: 10, le: 10 },
};

export const MEMORY_COST = 6;
/** A constant is a parameter, and its cost keeps a printed function within the 1,023 that WGSL allows. */
const SOURCE_COSTS: Partial<Record<Op, number>> = { input: MEMORY_COST, lookup: MEMORY_COST, constant: 3 };

/** The function of native.wgsl that does a node's work, if there is one. */
export function nativeNameOf({ op, type, args }: ExpressionNode, nodes: readonly ExpressionNode[]): string | undefined {
  if (type !== "f32" || !NATIVE_COSTS[op] || isWide(nodes[args[0]].type)) return undefined;
  return `native_${op}_${nodes[args[0]].type}`;
}

export function costOf(node: ExpressionNode, nodes: readonly ExpressionNode[], native: boolean): number {
  if (native && nativeNameOf(node, nodes)) return NATIVE_COSTS[node.op] ?? 1;
  const types = [node.type, ...node.args.map((arg) => nodes[arg].type)];
  const isCostly = node.op === "div" || types.some((type) => type.startsWith("f"));
  const cost = SOURCE_COSTS[node.op] ?? (isCostly ? FLOAT_COSTS[node.op] : 1) ?? 1;
  return types.some(isWide) ? 3 * cost : cost;
}

/** Where a node is worked out, as WGSL. */
export interface Site {
  readonly row: string;
  readonly args: readonly string[];
  /** An input's column, or a constant's slot. */
  readonly detail: string;
}

export function detailOf({ op, slot, column }: ExpressionNode): number {
  return op === "constant" ? slot : column;
}

const BITWISE = { and: "&", or: "|", xor: "^" };

export function formulaOf(node: ExpressionNode, nodes: readonly ExpressionNode[], { row, args, detail }: Site): string {
  const { op, type, slot, bits } = node;
  const [a, b, c] = args;
  const argType = nodes[node.args[0]]?.type;
  const signless = argType?.replace("i", "u");
  switch (op) {
    case "index":
      return `params.first_index + ${row}`;
    case "input":
      return `load_in${slot}((${row}) * params.in${slot}_stride + ${detail})`;
    case "lookup":
      return `load_table${slot}(${a})`;
    case "constant":
      return `constant_at(${detail})${isWide(type) ? "" : ".x"}`;
    case "literal":
      return isWide(type) ? `vec2u(${bits & 0xffffffffn}u, ${bits >> 32n}u)` : `${bits}u`;
    case "bitcast":
      return a;
    case "convert":
      return argType === "bool" ? a : `to_${type}_from_${argType}(${a})`;
    case "select":
      return `select(${c}, ${b}, ${a} != 0u)`;
    case "not":
      return type === "bool" ? `${a} ^ 1u` : `~${a}`;
    case "and":
    case "or":
    case "xor":
      return `${a} ${BITWISE[op]} ${b}`;
    case "eq":
      return `u32(eq_${signless}(${args}))`;
    case "lt":
    case "le":
      return `u32(${op}_${argType}(${args}))`;
    case "shl":
    case "shr":
      return `${op}_${op === "shl" ? signless : type}(${a}, ${b}${isWide(type) ? ".x" : ""})`;
    case "add":
    case "sub":
    case "mul":
    case "clz":
    case "popcount":
      return `${op}_${signless}(${args})`;
    default:
      return `${op}_${type}(${args})`;
  }
}

/** The statement that stores element `index` of an output. A narrow output is bound as atomic words. */
export function storeOf(slot: number, { bytes }: Element, index: string, value: string): string {
  const out = `out${slot}`;
  if (bytes >= 4) return `store_${out}(${index}, ${value});`;
  const word = `i / ${4 / bytes}u`;
  const change = `replacing(load_${out}(${word}), i, ${8 * bytes}u, ${value})`;
  return `{ let i = params.${out}_skew + ${index}; add_${out}(${word}, ${change}); }`;
}

/** `row` counts from the start of the dispatch's piece. */
export function raiseIf(condition: string, fault: number, row: string): string {
  return `if ${condition} { raise(fault_at(${fault}u, params.rows_before + ${row})); }`;
}
