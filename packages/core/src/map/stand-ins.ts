// The objects that a user's function gets. They check what is done to them, and write it on a tape.
// Their public types are in types.ts.
import { describe, invalid, refusal } from "../checks.ts";
import { ELEMENTS, type Element } from "../elements.ts";
import type { ComputeError } from "../errors.ts";
import { checkArrayType } from "../views.ts";
import { holds, widened } from "./bits.ts";
import type { NumberType, ValueType } from "./expression.ts";
import { INTEGERS, METHODS, type Method, NUMBERS, type Receivers } from "./methods.ts";
import { type Tape, typeRead } from "./tape.ts";

function keptTooLong(name: string): ComputeError {
  return refusal(
    `${name}: got a Value or table from another call of map, expected one of this call; ` +
      "return the Value from that call, and pass its array in as an input or a table",
  );
}

function elementFor(type: ValueType): Element {
  return ELEMENTS[type === "bool" ? "u8" : type];
}

function mixedTypes(name: string, expected: ValueType, got: ValueType): ComputeError {
  const mend = expected === "bool" ? "x.ne(0)" : `x.to(${ELEMENTS[expected].array.name})`;
  return refusal(`${name}: got ${expected} and ${got}, expected one type; convert the ${got}, as in ${mend}`);
}

function typeThatHolds(value: number | bigint): Element {
  if (typeof value === "number" && !Number.isInteger(value)) return ELEMENTS.f32;
  return [ELEMENTS.i64, ELEMENTS.u64].find((element) => holds(element, value)) ?? ELEMENTS.f64;
}

/** The position on the tape of a Value of `type`, or of a JavaScript value that takes it and fits `element`. */
export function operandOf(
  tape: Tape,
  value: unknown,
  type: ValueType,
  name: string,
  element = elementFor(type),
): number {
  if (value instanceof StandIn) {
    if (value.tape !== tape) throw keptTooLong(name);
    if (value.type !== type) throw mixedTypes(name, type, value.type);
    return value.position;
  }
  if (type === "bool") {
    if (typeof value !== "boolean") throw invalid(name, value, "a bool, such as x.ne(0) or true");
    return tape.writeConstant(type, Number(value));
  }
  if (typeof value === "boolean")
    throw invalid(name, value, `a number beside ${element.type}, such as ${Number(value)}`);
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw invalid(name, value, "a Value, a number or a bigint; pass an array in tables, and read it with table.at(i)");
  }
  if (!holds(element, value)) {
    const mend = `x.to(${typeThatHolds(value).array.name})`;
    throw invalid(
      name,
      value,
      `an integer that ${element.type} holds; or convert the other operand first, as in ${mend}`,
    );
  }
  // Going through an f32 would round twice.
  if (element.type === "f16") return tape.write("to", "f16", [tape.writeConstant("f64", value)]);
  return tape.writeConstant(type, value);
}

const OWN_TYPES: Readonly<Record<string, ValueType>> = { bigint: "i64", boolean: "bool" };

/** A `Value`. */
export class StandIn {
  readonly tape: Tape;
  readonly position: number;
  readonly type: ValueType;
  /** Of the array that it becomes when it is returned. */
  readonly element: Element;

  constructor(tape: Tape, position: number, type: ValueType, element = elementFor(type)) {
    this.tape = tape;
    this.position = position;
    this.type = type;
    this.element = element;
  }

  static {
    for (const [name, method] of Object.entries(METHODS)) {
      const operands = method.lower.length - 1;
      const value = function (this: StandIn, ...given: unknown[]): StandIn {
        if (given.length !== operands) throw invalid(`${name}'s number of arguments`, given.length, `${operands}`);
        return this.#apply(name, method, given);
      };
      Object.defineProperty(StandIn.prototype, name, { value });
    }
  }

  #begin(name: string, on?: Receivers, cost = 1): Tape {
    if (!this.tape.open) throw keptTooLong(name);
    if (on && !on.types.includes(this.type)) throw refusal(`${name}: got ${this.type}, expected ${on.expected}`);
    this.tape.spend(cost);
    return this.tape;
  }

  #apply(name: string, { on, cost, gives = this.type }: Method, operands: unknown[]): StandIn {
    const tape = this.#begin(name, on, cost);
    const args = [this.position];
    for (const operand of operands) args.push(operandOf(tape, operand, this.type, name));
    return new StandIn(tape, tape.write(name, gives, args), gives);
  }

  constant(value: unknown): StandIn {
    const tape = this.#begin("constant");
    return new StandIn(tape, operandOf(tape, value, this.type, "constant"), this.type);
  }

  select(ifTrue: unknown, ifFalse: unknown): StandIn {
    const tape = this.#begin("select", { types: ["bool"], expected: "a bool, as in x.ne(0).select(a, b)" });
    const typed = ifTrue instanceof StandIn ? ifTrue : ifFalse;
    const type = typed instanceof StandIn ? typed.type : (OWN_TYPES[typeof ifTrue] ?? "f64");
    const args = [this.position, operandOf(tape, ifTrue, type, "select"), operandOf(tape, ifFalse, type, "select")];
    return new StandIn(tape, tape.write("select", type, args), type);
  }

  to(arrayType: unknown): StandIn {
    const tape = this.#begin("to");
    const element = checkArrayType(arrayType, "to");
    return new StandIn(tape, tape.write("to", element.type, [this.position]), widened(element), element);
  }

  bitsAs(arrayType: unknown): StandIn {
    const tape = this.#begin("bitsAs", NUMBERS);
    const element = checkArrayType(arrayType, "bitsAs");
    const { bytes } = ELEMENTS[this.type as NumberType];
    if (element.bytes !== bytes) {
      const mend = `to convert the number, use x.to(${element.array.name})`;
      throw invalid("bitsAs", arrayType, `a type of ${8 * bytes} bits, like ${this.type}; ${mend}`);
    }
    return new StandIn(tape, tape.write("bitsAs", element.type, [this.position]), widened(element));
  }

  get [Symbol.toStringTag](): string {
    return `Value<${this.type}>`;
  }

  [Symbol.toPrimitive](hint: string): string {
    if (hint === "string") return describe(this);
    throw refusal(
      "fn: got a Value where JavaScript needs a number, as in a + b, a < b, Math.sqrt(a) or array[a]; " +
        "write a.add(b), a.lt(b), a.sqrt() or table.at(a)",
    );
  }

  [Symbol.iterator](): never {
    throw refusal("fn: got one Value where it takes a tuple apart; give the input as a record, { array, width }");
  }
}

/** A `Table`. */
export class TableStandIn {
  readonly length: number;
  readonly #tape: Tape;
  readonly #slot: number;
  readonly #element: Element;
  /** The position of the constant length − 1, which all lookups share so that equal ones are alike. */
  #last: number | undefined;

  constructor(tape: Tape, element: Element, length: number) {
    this.length = length;
    this.#tape = tape;
    this.#slot = tape.tables.push(element) - 1;
    this.#element = element;
  }

  at(index: unknown): StandIn {
    const tape = this.#tape;
    if (!tape.open) throw keptTooLong("at");
    tape.spend(1);
    const isValue = index instanceof StandIn;
    if (isValue && !INTEGERS.types.includes(index.type)) {
      throw refusal(`at: got ${index.type}, expected ${INTEGERS.expected}`);
    }
    if (!isValue && !((typeof index === "number" || typeof index === "bigint") && holds(ELEMENTS.u32, index))) {
      throw invalid("at", index, "an integer Value, or an integer from 0 on");
    }
    const position = operandOf(tape, index, isValue ? index.type : "u32", "at");
    if (this.length === 0) return this.#read("atInEmpty", [position]);
    if (!isValue && (index as number) < this.length) return this.#read("atInRange", [position]);
    this.#last ??= tape.writeConstant("u32", this.length - 1);
    return this.#read("at", [position, this.#last]);
  }

  #read(action: string, args: number[]): StandIn {
    const position = this.#tape.write(action, typeRead(this.#element), args, this.#slot);
    return new StandIn(this.#tape, position, widened(this.#element));
  }

  get [Symbol.toStringTag](): string {
    return "table";
  }

  [Symbol.iterator](): never {
    throw refusal("fn: got a table where it takes a tuple apart; read it with table.at(0), table.at(1) and so on");
  }
}
