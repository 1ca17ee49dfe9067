// Checks of the shapes that `map` takes as its input.

import { checkInteger, checkOptions, invalid, MAX_U32, refusal } from "../checks.ts";
import { ALL_TYPES, type Element } from "../elements.ts";
import { type AnyArray, checkElement } from "../job.ts";

/** The most elements in a row of all inputs together, and in a row of all outputs together. */
export const MAX_COLUMNS = 1024;

/** One array of the input. */
export interface Source {
  /** Its key in an object of inputs. */
  readonly key: string | undefined;
  readonly array: AnyArray;
  readonly element: Element;
  /** Whether the function gets a tuple, not one Value. */
  readonly isRecord: boolean;
  readonly width: number;
  readonly stride: number;
  readonly offset: number;
  readonly rows: number;
}

/** An object literal or the like, from any realm. Arrays, resident arrays, Values and promises are not. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

const RECORD_KEYS = ["array", "width", "stride", "offset"] as const;

/** An object of inputs may have the same keys, but has only objects under them. */
function isRecord(value: unknown): boolean {
  return isPlainObject(value) && RECORD_KEYS.some((key) => value[key] !== undefined && typeof value[key] !== "object");
}

function checkRecord(value: unknown, key: string | undefined, name: string): Source {
  const record = checkOptions(value, name, RECORD_KEYS);
  const element = checkElement(record.array, `${name}.array`, ALL_TYPES);
  const array = record.array as AnyArray;
  const width = checkInteger(record.width, `${name}.width`, 1, MAX_COLUMNS);
  const stride = checkInteger(record.stride, `${name}.stride`, width, MAX_U32, width);
  const offset = checkInteger(record.offset, `${name}.offset`, 0, array.length || MAX_U32, 0);
  const length = Math.max(array.length - offset, 0);
  const rest = length % stride;
  if (rest > 0 && rest < width) {
    throw invalid(`${name}.array`, array, `whole rows, but the last has ${rest} of its ${width} elements`);
  }
  return { key, array, element, isRecord: true, width, stride, offset, rows: Math.ceil(length / stride) };
}

export function nameOf(key: Source["key"]): string {
  return key === undefined ? "input" : `input.${key}`;
}

function checkSource(value: unknown, key: string | undefined): Source {
  const name = nameOf(key);
  if (isPlainObject(value)) return checkRecord(value, key, name);
  const element = checkElement(value, name, ALL_TYPES);
  const array = value as AnyArray;
  return { key, array, element, isRecord: false, width: 1, stride: 1, offset: 0, rows: array.length };
}

/** A number of rows has no sources. */
export function checkInput(input: unknown): { sources: Source[]; rows: number } {
  if (typeof input === "number") return { sources: [], rows: checkInteger(input, "input", 0, MAX_U32) };
  const sources =
    isPlainObject(input) && !isRecord(input)
      ? Object.keys(input).map((key) => checkSource(input[key], key))
      : [checkSource(input, undefined)];
  if (sources.length === 0) throw refusal("input: got an empty object, expected arrays in it, or a number of rows");
  const [first] = sources;
  let columns = 0;
  for (const { key, rows, width } of sources) {
    if (rows !== first.rows) {
      throw refusal(
        `input.${key}: got ${rows} rows, expected ${first.rows} like input.${first.key}; or pass it in tables`,
      );
    }
    columns += width;
  }
  if (columns > MAX_COLUMNS) throw refusal(`input: got ${columns} elements in a row, expected at most ${MAX_COLUMNS}`);
  return { sources, rows: first.rows };
}
