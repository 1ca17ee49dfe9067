// Checks of the arrays that an operation takes.
import { checkInteger, invalid, listOf, refusal, tagOf } from "./checks.ts";
import { bytesOf, ELEMENTS, type Element, type ElementType, elementOf, type TypedArray } from "./elements.ts";
import { ResidentArray } from "./resident/array.ts";
import { checkAttached } from "./views.ts";

export type Operand = TypedArray | ResidentArray;

export const WORD_TYPES = ["u32", "i32", "f32"] as const;
export const KEY_TYPES = [...WORD_TYPES, "u64", "i64", "f64"] as const;
export const INTEGER_TYPES = ["u8", "i8", "u16", "i16", "u32", "i32"] as const;
export const U32 = ["u32"] as const;

export function isResident(value: unknown): value is ResidentArray {
  return value instanceof ResidentArray;
}

/** Gives the element of a typed or resident array, which must be one of `types`. */
export function checkElement<Type extends ElementType>(
  value: unknown,
  name: string,
  types: readonly Type[],
): Element & { readonly type: Type } {
  const element = isResident(value) ? value.element : elementOf(value);
  if (!element || !types.includes(element.type as Type)) {
    throw invalid(name, value, `a typed or resident ${listOf(types.map((type) => ELEMENTS[type].array.name))}`);
  }
  if (!isResident(value)) checkAttached(value as TypedArray, name);
  return element as Element & { readonly type: Type };
}

export function checkArray(value: unknown, name: string, types: readonly ElementType[]): Operand {
  checkElement(value, name, types);
  return value as Operand;
}

/** A call's data is all typed or all resident. */
export function checkSameSide(operand: Operand, name: string, resident: boolean): void {
  if (isResident(operand) !== resident) {
    throw invalid(name, operand, `a ${resident ? "resident" : "typed"} array, like the rest of the call's data`);
  }
}

/** An array that goes element by element with `lead`. */
export function checkCompanion(value: unknown, name: string, types: readonly ElementType[], lead: Operand): Operand {
  const operand = checkArray(value, name, types);
  checkSameSide(operand, name, isResident(lead));
  if (operand.length !== lead.length) throw invalid(name, operand, `length ${lead.length}`);
  return operand;
}

/** Small tables may be typed arrays in any call. */
export function checkTable(value: unknown, name: string, types: readonly ElementType[], lead: Operand): Operand {
  const table = checkArray(value, name, types);
  if (!isResident(lead)) checkSameSide(table, name, false);
  return table;
}

/** n + 1 offsets that never fall or pass `end`. The kernels check resident ones. */
export function checkOffsets(value: unknown, name: string, lead: Operand, end: number): Operand {
  const offsets = checkTable(value, name, U32, lead);
  if (offsets.length === 0) throw invalid(name, offsets, "n + 1 offsets, so at least one");
  if (isResident(offsets)) return offsets;
  const table = offsets as Uint32Array;
  for (let i = 0, previous = 0; i < table.length; previous = table[i++]) {
    if (table[i] < previous || table[i] > end) throw invalid(`${name}[${i}]`, table[i], `${previous} to ${end}`);
  }
  return offsets;
}

/** They end anywhere from the count to the length. The kernels hold them to a resident count. */
export function checkSegments(
  value: unknown,
  lead: Operand,
  count: number | ResidentArray | undefined,
): Operand | undefined {
  if (value === undefined) return undefined;
  const segments = checkOffsets(value, "segments", lead, lead.length);
  if (isResident(segments)) return segments;
  const last = segments.length - 1;
  if (segments[0] !== 0) throw invalid("segments[0]", segments[0], "0");
  const least = isResident(count) ? 0 : (count ?? lead.length);
  if (segments[last] < least) {
    throw invalid(
      `segments[${last}]`,
      segments[last],
      count === undefined ? `the length, ${least}` : `at least count, ${least}`,
    );
  }
  return segments;
}

export function checkCount(value: unknown, capacity: number, resident: boolean): number | ResidentArray | undefined {
  if (value === undefined) return undefined;
  if (!isResident(value)) return checkInteger(value, "count", 0, capacity);
  if (!resident) throw refusal("count: got a resident array with typed data, expected a number");
  if (!value.canBeCount) throw invalid("count", value, "a number or a resident Uint32Array of length 1");
  return value;
}

const utf8 = new TextEncoder();

/** The bytes of a view or buffer, from any realm. */
export function checkBinary(value: unknown, name: string, expected = "a view or an ArrayBuffer"): Uint8Array {
  if (ArrayBuffer.isView(value)) {
    checkAttached(value, name);
    return value instanceof Uint8Array ? value : bytesOf(value);
  }
  const tag = tagOf(value);
  if (tag !== "ArrayBuffer" && tag !== "SharedArrayBuffer") throw invalid(name, value, expected);
  const buffer = value as ArrayBufferLike;
  try {
    return new Uint8Array(buffer);
  } catch {
    throw refusal(`${name}: got a detached ArrayBuffer, expected one that still holds its bytes`);
  }
}

export function checkBytes(value: unknown, name: string): Uint8Array {
  return typeof value === "string"
    ? utf8.encode(value)
    : checkBinary(value, name, "a view, an ArrayBuffer or a string");
}
