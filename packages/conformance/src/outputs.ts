// How a result on typed arrays looks when it is resident, or written into `out`.
import type { Data, JobArray, KeyArray, TypedArray } from "@samebits/core";
import { bytesOf, isTypedArray } from "./arrays.ts";
import { assertSame } from "./compare.ts";
import { contentsOf, POISON, poisonLike } from "./placement.ts";
import { store } from "./reference/totals.ts";

/** Something for each output, by name. An output named "" is the whole result. */
export type Fields<T> = Record<string, T>;

export const resultOf = <T>(fields: Fields<T>): Fields<T> | T => fields[""] ?? fields;

export const poisonFor = ({ element, rows, width }: JobArray): TypedArray =>
  poisonLike(new element.array(0), rows * width);

function fieldsOf<T>(outputs: readonly JobArray[], result: unknown): Fields<T> {
  return (outputs[0].name === "" ? { "": result } : result) as Fields<T>;
}

/** Reads a result, and checks that its arrays are those of `out`. */
export async function readResult(outputs: readonly JobArray[], result: unknown, out: Fields<Data>): Promise<unknown> {
  const fields: Fields<unknown> = {};
  for (const [name, value] of Object.entries(fieldsOf<Data | number | bigint>(outputs, result))) {
    if (typeof value !== "function") fields[name] = typeof value === "object" ? await contentsOf(value) : value;
  }
  for (const [name, array] of Object.entries(out)) {
    const returned = fields[name] as TypedArray;
    assertSame(returned, (await contentsOf(array)).subarray(0, returned.length), name ? `out.${name}` : "out");
  }
  return resultOf(fields);
}

/**
 * In a resident result, numbers are arrays of one element and compacted rows are followed by zeros, and offsets by
 * their last. If the outputs began as poison, their rows from `poisonedFrom` on still are.
 */
export function expectedResult(
  outputs: readonly JobArray[],
  typedResult: unknown,
  resident: boolean,
  poisonedFrom: number | undefined,
): unknown {
  const fields = { ...fieldsOf<TypedArray | number | bigint>(outputs, typedResult) };
  for (const { name, element, rows, width, counted } of outputs) {
    const value = fields[name];
    const array = new element.array(rows * width);
    if (isTypedArray(value)) bytesOf(array).set(bytesOf(value));
    else store(array as KeyArray, 0, value);
    if (name === "starts")
      (array as Uint32Array).fill((value as Uint32Array).at(-1) as number, (value as Uint32Array).length);
    if (counted && poisonedFrom !== undefined) bytesOf(array.subarray(poisonedFrom * width)).fill(POISON);

    if (resident) fields[name] = array;
    else if (isTypedArray(value)) fields[name] = array.subarray(0, value.length);
  }
  return resultOf(fields);
}
