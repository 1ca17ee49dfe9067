// What a function did to its stand-ins, in the order in which it did so. Writing a tape is all that a call costs
// once the same function has been lowered.
import { refusal } from "../checks.ts";
import { ELEMENTS, type Element } from "../elements.ts";
import { widened, wordsOf } from "./bits.ts";
import type { ExpressionInput, ExpressionOutput, ValueType } from "./expression.ts";
import { ELEMENTARY_COST, METHODS } from "./methods.ts";

export const MAX_OPERATIONS = 10_000;

/** The actions that are not in `METHODS`. An `at` is checked against its table's last index, which is its second argument. */
const OTHER_ACTIONS = ["index", "input", "constant", "at", "atInRange", "atInEmpty", "select", "to", "bitsAs"];

/** The type of an entry that reads this element. */
export function typeRead(element: Element): Entry["type"] {
  return element.type === "f16" ? "f16" : widened(element);
}

export interface Entry {
  readonly action: string;
  /** Its result's, which is narrow only after a `to`, or where an f16 is read. */
  readonly type: Element["type"] | "bool";
  /** The positions of earlier entries. */
  readonly args: readonly number[];
  /** Which input, table or constant it reads. */
  readonly slot: number;
  readonly column: number;
}

const CODES = new Map(
  [...Object.keys(METHODS), ...OTHER_ACTIONS, ...Object.keys(ELEMENTS), "bool"].map((name, code) => [name, code]),
);

/** Few enough arguments for one call on any engine's stack. */
const CODES_PER_CALL = 4096;

export class Tape {
  readonly entries: Entry[] = [];
  readonly inputs: ExpressionInput[] = [];
  readonly tables: Element[] = [];
  /** Their columns are the positions of entries. */
  readonly outputs: ExpressionOutput[] = [];
  /** Two words for each constant. */
  readonly constants: number[] = [];
  /** Cleared once the function has returned. */
  open = true;
  #operations = 0;

  /** Gives the entry's position. */
  write(action: string, type: Entry["type"], args: readonly number[], slot = 0, column = 0): number {
    return this.entries.push({ action, type, args, slot, column }) - 1;
  }

  /** A bool is kept as a u32. */
  writeConstant(type: ValueType, value: number | bigint): number {
    const words = wordsOf(type === "bool" ? "u32" : type, value);
    return this.write("constant", type, [], this.constants.push(words[0], words[1]) / 2 - 1);
  }

  spend(operations: number): void {
    this.#operations += operations;
    if (this.#operations <= MAX_OPERATIONS) return;
    throw refusal(
      `fn: got more than ${MAX_OPERATIONS} operations, where exp, log, sin and cos count as ${ELEMENTARY_COST}; ` +
        "split it into several calls",
    );
  }

  /** Equal for tapes that differ only in their constants. The limits on a function keep each code below 2^16. */
  signature(): string {
    const codes = [this.inputs.length, this.tables.length, this.outputs.length];
    for (const { element, width } of this.inputs) codes.push(CODES.get(element.type) as number, width);
    for (const { type } of this.tables) codes.push(CODES.get(type) as number);
    for (const { element, columns } of this.outputs) {
      codes.push(CODES.get(element.type) as number, columns.length, ...columns);
    }
    for (const { action, type, args, slot } of this.entries) {
      codes.push(CODES.get(action) as number, CODES.get(type) as number, slot);
      for (const arg of args) codes.push(arg);
    }
    let signature = "";
    for (let start = 0; start < codes.length; start += CODES_PER_CALL) {
      signature += String.fromCharCode(...codes.slice(start, start + CODES_PER_CALL));
    }
    return signature;
  }
}
