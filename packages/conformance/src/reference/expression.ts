// Interprets map's expression in plain JavaScript. Each node becomes a typed array with one element for each row, so
// storing a result wraps it or rounds it to its type. f64 has more than twice the digits of f32, so the second rounding
// of an f32 sum, product, quotient or root never changes it.
import {
  ELEMENTS,
  type ExpressionNode,
  type NumberType,
  type Op,
  type TypedArray,
  type ValueType,
} from "@samebits/core";

/** The operators that are used on these mean the same for numbers and for bigints. */
type Column = { [row: number]: number } & TypedArray;
type Operation = (a: number, b: number, type: NumberType) => number | bigint | boolean;

const skipNaN = (x: number, otherwise: number): number => (Number.isNaN(x) ? otherwise : x);

const ON_ANY: Partial<Record<Op, Operation>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  eq: (a, b) => a === b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  min: (a, b) => Math.min(skipNaN(a, Infinity), skipNaN(b, Infinity)),
  max: (a, b) => Math.max(skipNaN(a, -Infinity), skipNaN(b, -Infinity)),
};

const ON_FLOATS: typeof ON_ANY = {
  ...ON_ANY,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  neg: (a) => -a,
  abs: Math.abs,
  sqrt: Math.sqrt,
  floor: Math.floor,
  trunc: Math.trunc,
};

const ON_WORDS: typeof ON_ANY = {
  ...ON_ANY,
  mul: Math.imul,
  div: (a, b) => Math.trunc(a / b),
  not: (a) => ~a,
  shl: (a, b) => a << b,
  shr: (a, b, type) => (type === "i32" ? a >> b : a >>> b),
  clz: Math.clz32,
  popcount: (a) => (a >>> 0).toString(2).replaceAll("0", "").length,
};

const ON_LONGS: typeof ON_ANY = {
  ...ON_ANY,
  mul: (a, b) => a * b,
  div: (a, b) => (b ? a / b : 0n),
  not: (a) => ~a,
  shl: (a, b) => BigInt(a) << (BigInt(b) & 63n),
  shr: (a, b) => BigInt(a) >> (BigInt(b) & 63n),
};

const OPERATIONS: Record<ValueType, typeof ON_ANY> = {
  bool: { ...ON_ANY, not: (a) => !a },
  u32: ON_WORDS,
  i32: ON_WORDS,
  u64: ON_LONGS,
  i64: ON_LONGS,
  f32: ON_FLOATS,
  f64: ON_FLOATS,
};

function convert(value: number | bigint, type: NumberType, fromFloat: boolean): number | bigint {
  const { kind, bytes } = ELEMENTS[type];
  if (type === "f32" && typeof value === "bigint" && Math.abs(Number(value)) >= 2 ** 53) {
    // `Number` would round, so the low 12 bits are first replaced by one that only says whether any was set.
    return Number(value & 0xfffn ? (value & ~0xfffn) | 0x800n : value);
  }
  if (kind === "float") return Number(value);
  let integer: bigint;
  if (fromFloat) {
    const end = 2 ** (8 * bytes - (kind === "signed" ? 1 : 0));
    const least = kind === "signed" ? -end : 0;
    integer = value >= end ? BigInt(end) - 1n : BigInt(Math.max(Math.trunc(skipNaN(value as number, 0)), least));
  } else integer = BigInt(value);
  return bytes === 8 ? integer : Number(BigInt.asUintN(32, integer));
}

/** A float array as integers, because JavaScript need not keep the bits of a NaN. */
function bitsIn(array: TypedArray): Column {
  if (!array[Symbol.toStringTag].startsWith("Float")) return array as Column;
  const integers = array.BYTES_PER_ELEMENT === 4 ? Uint32Array : BigUint64Array;
  return new integers(array.buffer as ArrayBuffer, array.byteOffset, array.length) as Column;
}

/** What the nodes of some rows take from outside. */
export interface Surroundings {
  readonly firstRow: number;
  readonly rows: number;
  readonly constants: Uint32Array;
  readonly inputs: readonly { readonly array: TypedArray; readonly stride: number; readonly offset: number }[];
  readonly tables: readonly TypedArray[];
}

/** Gives every node's value in each of the rows. */
export function evaluate(nodes: readonly ExpressionNode[], outside: Surroundings): TypedArray[] {
  const { firstRow, rows, constants, inputs, tables } = outside;
  const columns: Column[] = [];
  for (const { op, type, args, slot, column, bits } of nodes) {
    const { array, bytes } = ELEMENTS[type === "bool" ? "u8" : type];
    const result = new array(rows) as Column;
    const [a, b = a, c] = args.map((position) => columns[position]);
    const from = args.length > 0 ? nodes[args[0]].type : type;

    const fill = (target: Column, value: (row: number) => unknown): void => {
      for (let row = 0; row < rows; row++) target[row] = value(row) as number;
    };
    const fillBits = (value: (row: number) => unknown): void => fill(bitsIn(result), value);
    const repeat = (value: bigint): void => fillBits(() => (bytes === 8 ? value : Number(value)));

    if (op === "index") fill(result, (row) => firstRow + row);
    else if (op === "literal") repeat(bits);
    else if (op === "constant") repeat(BigInt(constants[2 * slot]) | (BigInt(constants[2 * slot + 1]) << 32n));
    else if (op === "input") {
      const { array: source, offset, stride } = inputs[slot];
      const elements = bitsIn(source);
      fillBits((row) => elements[offset + (firstRow + row) * stride + column]);
    } else if (op === "lookup") {
      const elements = bitsIn(tables[slot]);
      fillBits((row) => elements[a[row]]);
    } else if (op === "select") {
      const [ifTrue, ifFalse] = [b, c].map(bitsIn);
      fillBits((row) => (a[row] ? ifTrue[row] : ifFalse[row]));
    } else if (op === "canonical") {
      const kept = bitsIn(a);
      fillBits((row) => (Number.isNaN(a[row]) ? (bytes === 8 ? 0x7ff8000000000000n : 0x7fc00000) : kept[row]));
    } else if (op === "bitcast") new Uint8Array(result.buffer).set(new Uint8Array(a.buffer));
    else if (op === "convert") fill(result, (row) => convert(a[row], type as NumberType, from[0] === "f"));
    else {
      const operation = OPERATIONS[from][op] as Operation;
      fill(result, (row) => operation(a[row], b[row], from as NumberType));
    }
    columns.push(result);
  }
  return columns;
}

/** Writes rows that have one element of each column. */
export function interleave(columns: readonly TypedArray[], target: TypedArray): void {
  const elements = bitsIn(target);
  for (const [i, column] of columns.map(bitsIn).entries()) {
    for (let row = 0; row < column.length; row++) elements[row * columns.length + i] = column[row];
  }
}
