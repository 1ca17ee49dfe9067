// Walks over a step of any kind. A step is operands, numbers and strings, in plain objects and arrays.
import { operandAt } from "@samebits/core";
import type { GpuOperand } from "./accessors.ts";

const isPlain = (value: unknown): value is object =>
  Array.isArray(value) || (value as object | undefined)?.constructor === Object;

const isOperand = (value: unknown): value is GpuOperand =>
  typeof value === "object" && value !== null && "block" in value;

/** Without the words that count their rows. */
export function operandsIn(value: unknown): GpuOperand[] {
  if (isOperand(value)) return [value];
  return isPlain(value) ? Object.values(value).flatMap(operandsIn) : [];
}

/** A copy in which `replace` has given the parts that `isPart` accepts. */
export function replaceParts<Part>(
  value: unknown,
  isPart: (value: unknown) => value is Part,
  replace: (part: Part) => unknown,
): unknown {
  if (isPart(value)) return replace(value);
  if (Array.isArray(value)) return value.map((item) => replaceParts(item, isPart, replace));
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, replaceParts(field, isPart, replace)]));
}

function plainOperand({ block, byteOffset, element, rows, width, count }: GpuOperand): GpuOperand {
  return operandAt(block, byteOffset, element, rows, width, typeof count === "object" ? plainOperand(count) : count);
}

/** A copy that may be kept after its call. The operands of `core` also lead to the caller's arrays, and may change. */
export function detached<T>(value: T): T {
  return replaceParts(value, isOperand, plainOperand) as T;
}

const ids = new WeakMap<object, number>();
let idsGiven = 0;

function idOf(object: object): number {
  const known = ids.get(object);
  if (known !== undefined) return known;
  ids.set(object, idsGiven);
  return idsGiven++;
}

/** Equal keys mean the same settings over the same memory. An instance of a class is equal only to itself. */
export function stepKey(value: unknown): string {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return String(value);
  if (isOperand(value)) {
    const { block, byteOffset, element, width, rows, count } = value;
    return `(${idOf(block)} ${byteOffset} ${element.type} ${width} ${rows} ${stepKey(count)})`;
  }
  if (!isPlain(value)) return `#${idOf(value)}`;
  let key = "{";
  for (const name in value) key += `${name}:${stepKey(value[name as keyof object])};`;
  return `${key}}`;
}
