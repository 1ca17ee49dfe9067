/** Every kind of array that can be made resident. */
export type TypedArray =
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | Float32Array
  | BigUint64Array
  | BigInt64Array
  | Float64Array;

export type ElementType = "u8" | "i8" | "u16" | "i16" | "u32" | "i32" | "f32" | "u64" | "i64" | "f64";
export type WordType = "u32" | "i32" | "f32";
export type IntegerType = "u8" | "i8" | "u16" | "i16" | "u32" | "i32";
export type KeyType = WordType | "u64" | "i64" | "f64";

/** The constructor of a typed array, such as `Float32Array`. */
export interface ArrayType<A extends TypedArray = TypedArray> {
  readonly name: string;
  readonly BYTES_PER_ELEMENT: number;
  readonly prototype: A;
  new (length: number): A;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): A;
}

/** What the library knows about one kind of typed array. */
export interface Element {
  readonly type: ElementType;
  readonly bytes: number;
  readonly array: ArrayType;
}

const element = (type: ElementType, array: ArrayType): Element => ({ type, bytes: array.BYTES_PER_ELEMENT, array });

export const ELEMENTS: Readonly<Record<ElementType, Element>> = {
  u8: element("u8", Uint8Array),
  i8: element("i8", Int8Array),
  u16: element("u16", Uint16Array),
  i16: element("i16", Int16Array),
  u32: element("u32", Uint32Array),
  i32: element("i32", Int32Array),
  f32: element("f32", Float32Array),
  u64: element("u64", BigUint64Array),
  i64: element("i64", BigInt64Array),
  f64: element("f64", Float64Array),
};

const ELEMENTS_BY_NAME = new Map<unknown, Element>(
  [...Object.values(ELEMENTS), element("u8", Uint8ClampedArray)].map((entry) => [entry.array.name, entry]),
);

export function elementNamed(name: unknown): Element | undefined {
  return ELEMENTS_BY_NAME.get(name);
}

/** Goes by the tag, because `instanceof` fails for arrays from another realm. */
export function elementOf(value: unknown): Element | undefined {
  return ArrayBuffer.isView(value) ? ELEMENTS_BY_NAME.get((value as TypedArray)[Symbol.toStringTag]) : undefined;
}

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
