// Turns an expression into instructions for interpreter.wgsl, and writes the `execute` that carries them out.
import type { Expression, ExpressionNode } from "@samebits/core";
import { detailOf, formulaOf, isWide, raiseIf, storeOf } from "./operations.ts";

interface Instruction {
  /** Its WGSL, in terms of the parameters of `execute`. */
  readonly statement: string;
  readonly args: readonly number[];
  readonly detail: number;
  /** The node whose value it gives, if any. */
  readonly position?: number;
}

export interface Interpreted {
  readonly execute: string;
  /** Four words for each instruction. */
  readonly code: Uint32Array;
  readonly registers: number;
}

function operandsOf(args: readonly number[], nodes: readonly ExpressionNode[]): string[] {
  return args.map((arg, i) => "abc"[i] + (isWide(nodes[arg].type) ? "" : ".x"));
}

function instructionFor(position: number, nodes: readonly ExpressionNode[]): Instruction {
  const node = nodes[position];
  const value = formulaOf(node, nodes, { row: "row", args: operandsOf(node.args, nodes), detail: "detail" });
  return { statement: `value = vec2u(${value});`, args: node.args, detail: detailOf(node), position };
}

function effectsOf({ nodes, outputs, faults }: Expression): Instruction[] {
  const stores = outputs.flatMap(({ element, columns }, slot) => {
    const [value] = operandsOf([columns[0]], nodes);
    const statement = storeOf(slot, element, `row * ${columns.length}u + detail`, value);
    return columns.map((node, column) => ({ statement, args: [node], detail: column }));
  });
  const raises = faults.map(({ fault, condition }) => {
    return { statement: raiseIf("a.x != 0u", fault, "row"), args: [condition], detail: 0 };
  });
  return [...stores, ...raises];
}

/** Works out each value just before it is needed, the deepest operand first, so that few are held at once. */
function schedule(expression: Expression): Instruction[] {
  const { nodes } = expression;
  const depths: number[] = [];
  for (const { args } of nodes) depths.push(1 + Math.max(0, ...args.map((arg) => depths[arg])));

  const scheduled: Instruction[] = [];
  const started = new Set<number>();
  const waiting = effectsOf(expression).reverse();
  for (let next = waiting.at(-1); next; next = waiting.at(-1)) {
    const [deepest] = next.args.filter((arg) => !started.has(arg)).sort((a, b) => depths[b] - depths[a]);
    if (deepest === undefined) {
      scheduled.push(next);
      waiting.pop();
    } else {
      started.add(deepest);
      waiting.push(instructionFor(deepest, nodes));
    }
  }
  return scheduled;
}

export function interpret(expression: Expression): Interpreted {
  const instructions = schedule(expression);
  const lastUses = new Map(instructions.flatMap(({ args }, i) => args.map((arg) => [arg, i])));
  const kinds = new Map<string, number>();
  const registerOf: number[] = [];
  const free: number[] = [];
  // Register 0 stands in for results and operands that an instruction does not have.
  let registers = 1;
  const code = new Uint32Array(4 * instructions.length);
  instructions.forEach(({ statement, args, detail, position }, i) => {
    const kind = kinds.get(statement) ?? kinds.size;
    kinds.set(statement, kind);
    const [a = 0, b = 0, c = 0] = args.map((arg) => registerOf[arg]);
    for (const arg of new Set(args)) if (lastUses.get(arg) === i) free.push(registerOf[arg]);
    let result = 0;
    if (position !== undefined) {
      result = free.pop() ?? registers++;
      registerOf[position] = result;
    }
    code.set([kind | (result << 16), a | (b << 16), c, detail], 4 * i);
  });

  const execute = [
    "fn execute(kind: u32, row: u32, a: vec2u, b: vec2u, c: vec2u, detail: u32) -> vec2u {",
    "var value = vec2u();",
    "switch kind {",
    ...[...kinds].map(([statement, kind]) => `case ${kind}u: { ${statement} }`),
    "default: {}",
    "}",
    "return value;",
    "}",
  ].join("\n");
  return { execute, code, registers };
}
