// The operations on 128-bit vectors that every function is made of, as WebAssembly code. A compiled function strings
// them together, and the build wraps each in a loop for the interpreter. So both have the same bits.
import { FAULT_ROWS } from "@samebits/core";
import {
  at,
  type Code,
  ELSE,
  END,
  get,
  I32_ADD,
  I32_CTZ,
  I32_MUL,
  IF,
  IF_VECTOR,
  i32,
  littleEndian,
  loadWord,
  set,
  simd,
  storeWord,
} from "./binary.ts";

export interface Argument {
  /** Gives the vector, and may be run several times. */
  readonly code: Code;
  /** Its four words, if it is a constant in compiled code. */
  readonly words?: readonly number[] | undefined;
}

/** Makes the code that gives the result. */
export type Primitive = (a: Argument, b: Argument, c: Argument) => Code;

/** Opcodes by operation and by the type of its arguments. A signed type that is left out is like the unsigned one. */
type Opcodes<Opcode = number> = Record<string, Record<string, Opcode>>;

const UNARY: Opcodes = {
  sqrt: { f32: 0xe3, f64: 0xef },
  floor: { f32: 0x68, f64: 0x75 },
  trunc: { f32: 0x69, f64: 0x7a },
  not: { u32: 0x4d },
  // These widen the low half of the lanes, or narrow into it.
  widen: { u8: 0x89, i8: 0x87, u16: 0xa9, i16: 0xa7 },
  "to u32": { f32: 0xf9, f64: 0xfd },
  "to i32": { f32: 0xf8, f64: 0xfc },
  "to f32": { u32: 0xfb, i32: 0xfa, f64: 0x5e },
  "to u64": { u32: 0xc9 },
  "to i64": { i32: 0xc7 },
  "to f64": { u32: 0xff, i32: 0xfe, f32: 0x5f },
};

const BINARY: Opcodes = {
  add: { u32: 0xae, u64: 0xce, f32: 0xe4, f64: 0xf0 },
  sub: { u32: 0xb1, u64: 0xd1, f32: 0xe5, f64: 0xf1 },
  mul: { u32: 0xb5, u64: 0xd5, f32: 0xe6, f64: 0xf2 },
  div: { f32: 0xe7, f64: 0xf3 },
  // For floats these give the first argument unless the second is strictly beyond it.
  min: { u32: 0xb7, i32: 0xb6, f32: 0xea, f64: 0xf6 },
  max: { u32: 0xb9, i32: 0xb8, f32: 0xeb, f64: 0xf7 },
  eq: { u32: 0x37, u64: 0xd6, f32: 0x41, f64: 0x47 },
  lt: { i32: 0x39, i64: 0xd8, f32: 0x43, f64: 0x49 },
  le: { f32: 0x45, f64: 0x4b },
  and: { u32: 0x4e },
  "and not": { u32: 0x4f },
  or: { u32: 0x50 },
  xor: { u32: 0x51 },
  // By the type of the result, which holds the lanes of both arguments.
  narrow: { u8: 0x66, i8: 0x65, u16: 0x86, i16: 0x85 },
};

/** They shift every lane by the count in the first. */
const SHIFTS: Opcodes = {
  "shl all": { u32: 0xab, u64: 0xcb },
  "shr all": { u32: 0xad, i32: 0xac, u64: 0xcd, i64: 0xcc },
};

// What SIMD lacks is done a lane at a time, by these scalar opcodes.
const UNARY_BY_LANE: Opcodes<Code> = {
  clz: { u32: 0x67 },
  popcount: { u32: 0x69 },
  "to f32": { u64: 0xb5, i64: 0xb4 },
  "to f64": { u64: 0xba, i64: 0xb9 },
  "to u64": { f64: [0xfc, 7] },
  "to i64": { f64: [0xfc, 6] },
};

const BINARY_BY_LANE: Opcodes<Code> = {
  shl: { u32: 0x74, u64: 0x86 },
  shr: { u32: 0x76, i32: 0x75, u64: 0x88, i64: 0x87 },
  // These trap on 0, and on the least i64 over −1.
  div: { u64: 0x80, i64: 0x7f },
};

/** The opcode that reads a lane of each type. The next one replaces a lane. */
const EXTRACT_LANE: Record<string, number> = { u32: 0x1b, i32: 0x1b, u64: 0x1d, i64: 0x1d, f32: 0x1f, f64: 0x21 };
const SHUFFLE = simd(0x0d);
const SWIZZLE = simd(0x0e);
const SPLAT_BYTE = simd(0x0f);
const SPLAT_WORD = simd(0x11);
const BITMASK = simd(0xa4);
const DIFFERENT_F32 = simd(0x42);
const BITSELECT = simd(0x52);
const ANY_TRUE = simd(0x53);
const LOAD_LANE = simd(0x56);
const LOAD_FIRST_LANE = simd(0x5c);

function lane({ code, words }: Argument, index: number, type = "u32"): Code {
  return words && type === "u32" ? i32(words[index]) : [code, simd(EXTRACT_LANE[type]), index];
}

function byLane(opcode: Code, op: string, type: string, args: readonly Argument[]): Code {
  const replace = simd(EXTRACT_LANE[op.startsWith("to ") ? op.slice(3) : type] + 1);
  const lanes = type.endsWith("64") ? [0, 1] : [0, 1, 2, 3];
  return [args[0].code, lanes.map((i) => [args.map((arg) => lane(arg, i, type)), opcode, replace, i])];
}

/** Byte i of the result is the byte of `a` and then `b` that byte i of `places` names. */
const shuffle: Primitive = (a, b, places) => {
  if (places.words) return [a.code, b.code, SHUFFLE, littleEndian(places.words)];
  const placesInB = [places.code, i32(16), SPLAT_BYTE, simd(BINARY.xor.u32)];
  return [a.code, places.code, SWIZZLE, b.code, placesInB, SWIZZLE, simd(BINARY.or.u32)];
};

/**
 * x86 takes 13 instructions to convert floats to u32. Where none is 2^23 or more, adding that to their whole parts
 * leaves those in the low bits. `pivot` holds 2^23, and `zero` 0.
 */
const floatsToWords: Primitive = ({ code }, pivot, zero) => {
  const isLarge = [pivot.code, code, simd(BINARY.le.f32), ANY_TRUE];
  const whole = [zero.code, code, simd(BINARY.max.f32), simd(UNARY.trunc.f32)];
  const small = [whole, pivot.code, simd(BINARY.add.f32), pivot.code, simd(BINARY.xor.u32)];
  return [isLarge, IF_VECTOR, code, simd(UNARY["to u32"].f32), ELSE, small, END];
};

const gather: Primitive = (addresses) => {
  const first = [lane(addresses, 0), LOAD_FIRST_LANE, at(0)];
  return [1, 2, 3].reduce<Code>((others, i) => [lane(addresses, i), others, LOAD_LANE, at(0), i], first);
};

/** `setting` holds the address of the run's fault, and the fault of row 0. Nothing is worked out for sound rows. */
const raise: Primitive = (condition, group, setting) => {
  const splat = (word: Code): Code => [word, SPLAT_WORD];
  const row = splat([lane(group, 0), i32(4), I32_MUL, condition.code, BITMASK, I32_CTZ, I32_ADD]);
  const fault = [splat(lane(setting, 1)), row, splat(i32(FAULT_ROWS)), simd(BINARY.min.u32), simd(BINARY.sub.u32)];
  const greater = [fault, splat(loadWord(lane(setting, 0))), simd(BINARY.max.u32)];
  return [condition.code, ANY_TRUE, IF, storeWord(lane(setting, 0), lane({ code: greater }, 0)), END, condition.code];
};

/** Gives an i32 that is not 0 if the sum of these f32 has a NaN. `spare` is a local for that sum. */
export function hasNaN([first, ...others]: readonly Code[], spare: number): Code {
  const sum = [first, others.map((floats) => [floats, simd(BINARY.add.f32)])];
  return [set(spare, sum), get(spare), get(spare), DIFFERENT_F32, ANY_TRUE];
}

function named<Opcode>(
  table: Opcodes<Opcode>,
  make: (opcode: Opcode, op: string, type: string) => Primitive,
): Record<string, Primitive> {
  const entries = Object.entries(table).flatMap(([op, opcodes]) =>
    Object.entries(opcodes).map(([type, opcode]) => [`${op} ${type}`, make(opcode, op, type)]),
  );
  return Object.fromEntries(entries);
}

/** The interpreter knows each by its place here. */
export const PRIMITIVES: Readonly<Record<string, Primitive>> = {
  ...named(UNARY, (opcode) => (a) => [a.code, simd(opcode)]),
  ...named(BINARY, (opcode) => (a, b) => [a.code, b.code, simd(opcode)]),
  ...named(SHIFTS, (opcode) => (a, count) => [a.code, lane(count, 0), simd(opcode)]),
  ...named(UNARY_BY_LANE, (opcode, op, type) => (a) => byLane(opcode, op, type, [a])),
  ...named(BINARY_BY_LANE, (opcode, op, type) => (a, b) => byLane(opcode, op, type, [a, b])),
  select: (mask, ifTrue, ifFalse) => [ifTrue.code, ifFalse.code, mask.code, BITSELECT],
  shuffle,
  floatsToWords,
  gather,
  raise,
};
