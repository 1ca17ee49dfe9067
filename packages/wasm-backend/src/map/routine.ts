// A routine is a function of `map` as instructions on vectors. It does a group of four rows at a time.
import { MAP_CONSTANT, MAP_GROUP, MAP_LOAD, MAP_PRIMITIVE, MAP_STORE, MAP_WORD } from "../../assembly/shared.ts";
import { PRIMITIVES } from "./primitives.ts";

export const GROUP_ROWS = 4;

/** An instruction, which also stands for its result. */
export interface Vector {
  readonly id: number;
  /** One of the `MAP_` codes, which say what its `numbers` are. */
  readonly op: number;
  readonly args: readonly Vector[];
  readonly numbers: readonly number[];
  /** Whether it is the same in every group. */
  readonly uniform: boolean;
  register: number;
}

/** One 32-bit lane of a vector. */
export type Word = readonly [vector: Vector, lane: number];

/** An array that is read or written in order: the frame's word that holds its address, and the bytes of a group. */
export type Stream = readonly [word: number, groupBytes: number];

export interface Routine {
  /** Runs once, before the first group. */
  readonly setup: readonly Vector[];
  readonly loop: readonly Vector[];
  readonly registers: number;
}

/** The `op` that leaves a group to another routine if its argument has a NaN. Only compiled code has it. */
export const LEAVE_IF_NAN = -1;

const PRIMITIVE_OPS = new Map(Object.keys(PRIMITIVES).map((name, place) => [name, MAP_PRIMITIVE + place]));

/** The arguments of a vector that `primitive` made, or none if something else made it. */
export function argsOf(vector: Vector, primitive: string): readonly Vector[] {
  return vector.op === PRIMITIVE_OPS.get(primitive) ? vector.args : [];
}

/** Makes instructions, sharing those that are alike. */
export class RoutineBuilder {
  readonly #known = new Map<string, Vector>();

  constant(words: readonly number[]): Vector {
    return this.#add(MAP_CONSTANT, [], words, true);
  }

  /** These bits in every lane of 32 bits, or of 64. */
  repeated(bits: number | bigint, bytes = 4): Vector {
    const low = Number(BigInt.asUintN(32, BigInt(bits)));
    const high = bytes === 8 ? Number(BigInt.asUintN(32, BigInt(bits) >> 32n)) : low;
    return this.constant([low, high, low, high]);
  }

  /** A word of the frame, in every lane. */
  word(place: number): Vector {
    return this.#add(MAP_WORD, [], [place], true);
  }

  /** The number of the group, in every lane. */
  group(): Vector {
    return this.#add(MAP_GROUP, [], [], false);
  }

  /** The number of each row of the group. */
  rows(): Vector {
    const first = this.apply("shl all u32", this.group(), this.repeated(2));
    return this.apply("or u32", first, this.constant([0, 1, 2, 3]));
  }

  load(stream: Stream, offset: number): Vector {
    return this.#add(MAP_LOAD, [], [...stream, offset], false);
  }

  /** Stores the first 4, 8 or 16 bytes. */
  store(stream: Stream, offset: number, bytes: number, value: Vector): void {
    this.#add(MAP_STORE, [value], [...stream, offset, bytes], false);
  }

  leaveIfNaN(floats: Vector): void {
    this.#add(LEAVE_IF_NAN, [floats], [], false);
  }

  /** Where the primitive of a signed type is missing, that of the unsigned one serves. */
  apply(primitive: string, ...args: Vector[]): Vector {
    const op = PRIMITIVE_OPS.get(primitive) ?? PRIMITIVE_OPS.get(primitive.replace(/i(\d+)$/, "u$1"));
    const uniform = args.every((arg) => arg.uniform);
    return this.#add(op as number, args, [], uniform);
  }

  /** A vector of any four words. */
  pick(words: readonly Word[]): Vector {
    const [a, b = a, third] = new Set(words.map(([vector]) => vector));
    if (third)
      return this.pick([...this.#bringTogether(words[0], words[1]), ...this.#bringTogether(words[2], words[3])]);
    const lanes = words.map(([vector, lane]) => (vector === a ? lane : 4 + lane));
    if (lanes.every((lane, i) => lane === i)) return a;
    return this.apply("shuffle", a, b, this.constant(lanes.map((lane) => 0x03020100 + 0x04040404 * lane)));
  }

  /** Leaves out the instructions that no store or fault needs. */
  finish(): Routine {
    const made = [...this.#known.values()];
    const effects = [MAP_STORE, LEAVE_IF_NAN, PRIMITIVE_OPS.get("raise")];
    const needed = new Set(made.filter(({ op }) => effects.includes(op)));
    for (const { args } of needed) for (const arg of args) needed.add(arg);
    const all = made.filter((vector) => needed.has(vector));
    const setup = all.filter(({ uniform }) => uniform);
    const loop = all.filter(({ uniform }) => !uniform);
    return { setup, loop, registers: assignRegisters([...setup, ...loop]) };
  }

  /** Each word brings its neighbour along, so that the picks of a transposition share these shuffles. */
  #bringTogether([a, i]: Word, [b, j]: Word): Word[] {
    const withNeighbour = (vector: Vector, lane: number): Word[] => [0, 1].map((n) => [vector, (lane & 2) + n]);
    const both = a === b ? a : this.pick([...withNeighbour(a, i), ...withNeighbour(b, j)]);
    return (a === b ? [i, j] : [i & 1, 2 + (j & 1)]).map((lane) => [both, lane]);
  }

  #add(op: number, args: readonly Vector[], numbers: readonly number[], uniform: boolean): Vector {
    const key = `${op} ${args.map(({ id }) => id)} ${numbers}`;
    const vector = this.#known.get(key) ?? { id: this.#known.size, op, args, numbers, uniform, register: 0 };
    this.#known.set(key, vector);
    return vector;
  }
}

/** A register is free again after its last use, unless every group needs it. Returns how many there are. */
function assignRegisters(order: readonly Vector[]): number {
  const lastUsers: Vector[] = Array(order.length);
  for (const vector of order) for (const { id } of vector.args) lastUsers[id] = vector;
  const free: number[] = [];
  let registers = 0;
  for (const vector of order) {
    for (const arg of new Set(vector.args)) {
      if (lastUsers[arg.id] === vector && arg.uniform === vector.uniform) free.push(arg.register);
    }
    vector.register = free.pop() ?? registers++;
    if (!lastUsers[vector.id]) free.push(vector.register);
  }
  return registers;
}
