// Builds the nodes of an expression, sharing those that are alike.
import { bitsOf } from "./bits.ts";
import type { BinaryOp, ExpressionNode, NumberType, Op, UnaryOp, ValueType } from "./expression.ts";

/** A node that knows its graph, so that formulas can be written with the plain functions below. */
export interface Term extends ExpressionNode {
  readonly graph: Graph;
  readonly position: number;
}

/** A number is one of the library's own, and becomes a literal of the other operand's type. */
type Argument = Term | number | bigint;

type Details = Partial<Pick<ExpressionNode, "slot" | "column" | "bits">>;

export function describeNode({ op, type, args, slot, column, bits }: ExpressionNode): string {
  return `${op} ${type} ${args} ${slot} ${column} ${bits}`;
}

export class Graph {
  readonly terms: Term[] = [];
  readonly #known = new Map<string, Term>();

  add(op: Op, type: ValueType, from: readonly Term[], { slot = 0, column = 0, bits = 0n }: Details = {}): Term {
    const args = from.map(({ position }) => position);
    const uniform = op !== "index" && op !== "input" && from.every((term) => term.uniform);
    const term = { op, type, args, uniform, slot, column, bits, graph: this, position: this.terms.length };
    const description = describeNode(term);
    const known = this.#known.get(description);
    if (known) return known;
    this.#known.set(description, term);
    this.terms.push(term);
    return term;
  }

  literal(type: NumberType, value: number | bigint): Term {
    return this.add("literal", type, [], { bits: bitsOf(type, value) });
  }

  /** The terms that `roots` need, in the order in which they were made. */
  neededBy(roots: readonly Term[]): Term[] {
    const needed = new Set(roots.map(({ position }) => position));
    for (let position = this.terms.length - 1; position >= 0; position--) {
      if (needed.has(position)) for (const arg of this.terms[position].args) needed.add(arg);
    }
    return this.terms.filter(({ position }) => needed.has(position));
  }
}

function pair(a: Argument, b: Argument): Term[] {
  const { graph, type } = (typeof a === "object" ? a : b) as Term;
  return [a, b].map((arg) => (typeof arg === "object" ? arg : graph.literal(type as NumberType, arg)));
}

function unary(op: UnaryOp): (x: Term) => Term {
  return (x) => x.graph.add(op, x.type, [x]);
}

function binary(op: BinaryOp, gives?: ValueType): (a: Argument, b: Argument) => Term {
  return (a, b) => {
    const args = pair(a, b);
    return args[0].graph.add(op, gives ?? args[0].type, args);
  };
}

export const neg = unary("neg");
export const abs = unary("abs");
export const sqrt = unary("sqrt");
export const floor = unary("floor");
export const trunc = unary("trunc");
export const canonical = unary("canonical");
export const not = unary("not");
export const clz = unary("clz");
export const popcount = unary("popcount");
export const add = binary("add");
export const sub = binary("sub");
export const mul = binary("mul");
export const div = binary("div");
export const min = binary("min");
export const max = binary("max");
export const and = binary("and");
export const or = binary("or");
export const xor = binary("xor");
export const shl = binary("shl");
export const shr = binary("shr");
export const eq = binary("eq", "bool");
export const lt = binary("lt", "bool");
export const le = binary("le", "bool");

export function select(condition: Term, ifTrue: Argument, ifFalse: Argument): Term {
  const values = pair(ifTrue, ifFalse);
  return condition.graph.add("select", values[0].type, [condition, ...values]);
}

export function bitcast(x: Term, type: NumberType): Term {
  return x.type === type ? x : x.graph.add("bitcast", type, [x]);
}

export function convert(x: Term, type: NumberType): Term {
  return x.type === type ? x : x.graph.add("convert", type, [x]);
}
