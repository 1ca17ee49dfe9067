// The public types of `map`. The objects behind `Value` and `Table` are in stand-ins.ts.
import type { ArrayType, HalfArray, TypedArray } from "../elements.ts";
import type { Data, DeviceArray, Fresh, GpuRange, Resource, View } from "../types.ts";

/** The array that each type of `Value` becomes when it is returned. */
interface Arrays {
  u8: Uint8Array;
  u8clamped: Uint8ClampedArray;
  i8: Int8Array;
  u16: Uint16Array;
  i16: Int16Array;
  f16: HalfArray;
  u32: Uint32Array;
  i32: Int32Array;
  f32: Float32Array;
  u64: BigUint64Array;
  i64: BigInt64Array;
  f64: Float64Array;
  bool: Uint8Array;
}

type AnyType = keyof Arrays;
type NumericType = Exclude<AnyType, "bool">;
type FloatType = "f16" | "f32" | "f64";
type IntegerType = Exclude<NumericType, FloatType>;
type LongType = "u64" | "i64" | "f64";

/** The type in which arithmetic on `T` is done. */
type Wide<T> = T extends "u8" | "u8clamped" | "u16"
  ? "u32"
  : T extends "i8" | "i16"
    ? "i32"
    : T extends "f16"
      ? "f32"
      : T;
/** The types whose arithmetic is done in the same type as that of `T`. */
type Alike<T> = { [U in AnyType]: Wide<U> extends Wide<T> ? U : never }[AnyType];

type NameOf<D> = D extends TypedArray ? D[typeof Symbol.toStringTag] : D extends { type: infer Name } ? Name : never;
type TypeOf<D> = { [T in NumericType]: [NameOf<D> & NameOf<Arrays[T]>] extends [never] ? never : T }[NumericType];

declare const valueType: unique symbol;

interface Typed<T> {
  /** It exists only for TypeScript. */
  readonly [valueType]: T;
}

/** A JavaScript number takes the other operand's type. */
type Like<T> = Typed<Alike<T>> | number | bigint;
type Condition = Typed<"bool"> | boolean;

interface Convertible<T> extends Typed<T> {
  /** To a float it rounds to nearest-even. To an integer it truncates and saturates, and NaN gives 0. */
  to<A extends TypedArray>(type: ArrayType<A>): Value<TypeOf<A>>;
}

interface NumberValue<T> extends Convertible<T> {
  add(other: Like<T>): Value<Wide<T>>;
  sub(other: Like<T>): Value<Wide<T>>;
  mul(other: Like<T>): Value<Wide<T>>;
  /** An integer quotient is truncated, and an integer divisor of zero is a fault. */
  div(other: Like<T>): Value<Wide<T>>;
  neg(): Value<Wide<T>>;
  abs(): Value<Wide<T>>;
  /** Like `reduce`, it skips NaN, and takes −0 to be below +0. */
  min(other: Like<T>): Value<Wide<T>>;
  /** Like `reduce`, it skips NaN, and takes −0 to be below +0. */
  max(other: Like<T>): Value<Wide<T>>;
  /** `max(low).min(high)`, so NaN gives `low`. */
  clamp(low: Like<T>, high: Like<T>): Value<Wide<T>>;
  eq(other: Like<T>): Value<"bool">;
  ne(other: Like<T>): Value<"bool">;
  lt(other: Like<T>): Value<"bool">;
  le(other: Like<T>): Value<"bool">;
  gt(other: Like<T>): Value<"bool">;
  ge(other: Like<T>): Value<"bool">;
  /** The same bits, as another type of the same size. */
  bitsAs<A extends Arrays[T extends LongType ? LongType : "u32" | "i32" | "f32"]>(type: ArrayType<A>): Value<TypeOf<A>>;
  /** A number as a Value of this one's type: `x.constant(1).div(x)` is 1 / x. */
  constant(value: number | bigint): Value<Wide<T>>;
}

/** Arithmetic wraps, and shift counts are modulo the width. */
interface IntegerValue<T> extends NumberValue<T> {
  /** JavaScript's `%`. A divisor of zero is a fault. */
  mod(other: Like<T>): Value<Wide<T>>;
  and(other: Like<T>): Value<Wide<T>>;
  or(other: Like<T>): Value<Wide<T>>;
  xor(other: Like<T>): Value<Wide<T>>;
  not(): Value<Wide<T>>;
  shl(count: Like<T>): Value<Wide<T>>;
  /** It copies the sign of a signed type. */
  shr(count: Like<T>): Value<Wide<T>>;
  clz(): Value<Wide<T>>;
  popcount(): Value<Wide<T>>;
  /** Reads the low 16 bits as an f16. */
  fromHalf(): Value<"f32">;
}

interface FloatValue<T> extends NumberValue<T> {
  sqrt(): Value<Wide<T>>;
  floor(): Value<Wide<T>>;
  ceil(): Value<Wide<T>>;
  trunc(): Value<Wide<T>>;
  isNaN(): Value<"bool">;
}

/** Each of these is within 2 units in the last place. */
interface Float32Value<T> extends FloatValue<T> {
  exp(): Value<"f32">;
  log(): Value<"f32">;
  sin(): Value<"f32">;
  cos(): Value<"f32">;
}

interface BoolValue extends Convertible<"bool"> {
  and(other: Condition): Value<"bool">;
  or(other: Condition): Value<"bool">;
  xor(other: Condition): Value<"bool">;
  not(): Value<"bool">;
  /** The value that is not chosen is discarded, with its faults. Two numbers are f64, and two bigints are i64. */
  select<T extends NumericType>(ifTrue: Typed<T>, ifFalse: Like<NoInfer<T>>): Value<Wide<T>>;
  select<T extends NumericType>(ifTrue: number | bigint, ifFalse: Typed<T>): Value<Wide<T>>;
  select(ifTrue: Condition, ifFalse: Condition): Value<"bool">;
  select(ifTrue: number, ifFalse: number): Value<"f64">;
  select(ifTrue: bigint, ifFalse: bigint): Value<"i64">;
  /** `true` or `false` as a Value. */
  constant(value: boolean): Value<"bool">;
}

/** A stand-in for a number or a boolean in every row, such as a `Value<"f32">`. It lasts as long as its function runs. */
export type Value<T = AnyType> = T extends "bool"
  ? BoolValue
  : T extends "f16" | "f32"
    ? Float32Value<T>
    : T extends "f64"
      ? FloatValue<T>
      : IntegerValue<T>;

/** A stand-in for one of the arrays in `tables`. */
export interface Table<T = NumericType> {
  /** Its number of elements, as a plain number. */
  readonly length: number;
  /** An index out of range is a fault, unless a `select` discards the value. */
  at(index: Typed<IntegerType> | number | bigint): Value<T>;
}

/** Rows of `width` elements. Row r starts at element offset + r·stride. */
export interface MapRecord<D = Data> {
  /** The array that holds the rows. */
  readonly array: D;
  /** Elements in a row. */
  readonly width: number;
  /** `width` by default. */
  readonly stride?: number | undefined;
  /** Elements before the first row. */
  readonly offset?: number | undefined;
}

/** An array, a record, an object of those with equally many rows, or a number of rows. */
export type MapSource<D = Data> = number | D | MapRecord<D> | { readonly [name: string]: D | MapRecord<D> };

/** The arrays that your function reads with `at`, by name. */
export type MapTables = { readonly [name: string]: Data };

type Returnable = Typed<AnyType> | readonly (Typed<AnyType> | number | bigint | boolean)[];

/** A Value, a tuple for one interleaved array, or an object of those. */
export type MapReturn = Returnable | { readonly [name: string]: Returnable };

/** Past 64 elements, or where the width is not a literal, it is an array of any length. */
type Tuple<Item, Width, Items extends Item[] = []> = number extends Width
  ? Item[]
  : Items["length"] extends Width
    ? Items
    : Items["length"] extends 64
      ? Item[]
      : Tuple<Item, Width, [...Items, Item]>;

/** What your function gets for a row of the input `I`. */
export type MapRow<I> = I extends number
  ? Value<"u32">
  : I extends { readonly byteLength: number }
    ? Value<Wide<TypeOf<I>>>
    : I extends MapRecord<infer D>
      ? Tuple<MapRow<D>, I["width"]>
      : { -readonly [Name in keyof I]: MapRow<I[Name]> };

/** Your function of one row. It is called once, with stand-ins. */
export type MapFunction<I, T, R> = (
  row: MapRow<I>,
  tables: { [Name in keyof T]: Table<Wide<TypeOf<T[Name]>>> },
  index: Value<"u32">,
) => R;

/** The resident arrays within a structure; else never. */
export type ResidentIn<X> = X extends { readonly gpu: GpuRange }
  ? X
  : X extends TypedArray | number | undefined
    ? never
    : { [Name in keyof X]-?: ResidentIn<X[Name]> }[keyof X];

type ArrayOf<R> =
  R extends Typed<infer T extends AnyType> ? Arrays[T] : R extends readonly (infer V)[] ? ArrayOf<V> : never;
type TypedResult<R> = R extends Returnable ? Fresh<ArrayOf<R>> : { -readonly [Name in keyof R]: TypedResult<R[Name]> };
type ResidentResult<R> = R extends Returnable
  ? DeviceArray<View<ArrayOf<R>>>
  : { -readonly [Name in keyof R]: ResidentResult<R[Name]> } & Resource;

/** The shape of `R` with arrays in it. They are resident unless `Resident` is never. */
export type MapResult<R, Resident> = [Resident] extends [never] ? TypedResult<R> : ResidentResult<R>;
