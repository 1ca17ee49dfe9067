/** `Float16Array`, where TypeScript's `lib` has it. */
export type HalfArray = typeof globalThis extends { Float16Array: { prototype: infer A } } ? A : never;

/** Every kind of array that can be made resident. */
export type TypedArray =
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | HalfArray
  | Uint32Array
  | Int32Array
  | Float32Array
  | BigUint64Array
  | BigInt64Array
  | Float64Array;

/** The constructor of a typed array, such as `Float32Array`. */
export interface ArrayType<A extends TypedArray = TypedArray> {
  /** Such as "Float32Array". */
  readonly name: string;
  /** The size of one element. */
  readonly BYTES_PER_ELEMENT: number;
  /** By this TypeScript infers the kind of array. */
  readonly prototype: A;
  new (length: number): A;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): A;
}

/** Every element type. The lists of types that operations accept are drawn from this table. */
const TABLE = {
  u8: { array: Uint8Array, kind: "unsigned" },
  i8: { array: Int8Array, kind: "signed" },
  u16: { array: Uint16Array, kind: "unsigned" },
  i16: { array: Int16Array, kind: "signed" },
  f16: { array: (globalThis as { Float16Array?: ArrayType }).Float16Array, kind: "float" },
  u32: { array: Uint32Array, kind: "unsigned" },
  i32: { array: Int32Array, kind: "signed" },
  f32: { array: Float32Array, kind: "float" },
  u64: { array: BigUint64Array, kind: "unsigned" },
  i64: { array: BigInt64Array, kind: "signed" },
  f64: { array: Float64Array, kind: "float" },
} as const;

export type ElementType = keyof typeof TABLE;

/** What the library knows about one kind of typed array. */
export interface Element {
  readonly type: ElementType;
  readonly kind: "unsigned" | "signed" | "float";
  readonly bytes: number;
  readonly array: ArrayType;
}

/** It lacks f16 where the runtime has no `Float16Array`. */
export const ELEMENTS = Object.fromEntries(
  Object.entries(TABLE).flatMap(([type, { array, kind }]) =>
    array ? [[type, { type, kind, bytes: array.BYTES_PER_ELEMENT, array }]] : [],
  ),
) as unknown as Readonly<Record<ElementType, Element>>;

export function typesWhere(accepts: (element: Element) => boolean): readonly ElementType[] {
  return Object.values(ELEMENTS)
    .filter(accepts)
    .map(({ type }) => type);
}

export const ALL_TYPES = typesWhere(() => true);

const ELEMENTS_BY_NAME = new Map<unknown, Element>(
  [...Object.values(ELEMENTS), { ...ELEMENTS.u8, array: Uint8ClampedArray }].map((entry) => [entry.array.name, entry]),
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
