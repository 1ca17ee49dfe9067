// Host arrays as users hold them: from another realm, detached, shrunk or too large to make.
import { invalid, refusal, tagOf } from "./checks.ts";
import { bytesOf, type Element, elementNamed, type TypedArray } from "./elements.ts";
import { ComputeError } from "./errors.ts";

/** A detached view claims to be empty, which would pass for real input. */
export function checkAttached(view: ArrayBufferView, name: string): void {
  try {
    // Each of these throws for a view that has lost its bytes: the first on a DataView, the second on a typed array.
    if (view.byteLength === 0) (view as Partial<Uint8Array>).at?.(0);
  } catch {
    throw refusal(`${name}: got a view of a detached or shrunk buffer, expected one that still holds its bytes`);
  }
}

/** Refuses an array that no longer has the size that it had when its call was made. */
export function checkUnchanged({ byteLength }: { readonly byteLength: number }, expected: number): void {
  if (byteLength === expected) return;
  throw refusal(`an array was detached or resized during the call: got ${byteLength} bytes, expected ${expected}`);
}

/** The element of a constructor such as `Float32Array`. */
export function checkArrayType(type: unknown, name: string): Element {
  const element = typeof type === "function" ? elementNamed(type.name) : undefined;
  if (!element) throw invalid(name, type, "a typed array constructor, such as Uint32Array");
  return element;
}

/** The bytes of a view or buffer. */
export function checkBinary(value: unknown, name: string, expected = "a view or an ArrayBuffer"): Uint8Array {
  if (ArrayBuffer.isView(value)) {
    checkAttached(value, name);
    return value instanceof Uint8Array ? value : bytesOf(value);
  }
  const tag = tagOf(value);
  if (tag !== "ArrayBuffer" && tag !== "SharedArrayBuffer") throw invalid(name, value, expected);
  try {
    return new Uint8Array(value as ArrayBufferLike);
  } catch {
    throw refusal(`${name}: got a detached ArrayBuffer, expected one that still holds its bytes`);
  }
}

let utf8: TextEncoder | undefined;

/** The bytes of a view or buffer, or the UTF-8 of a string. */
export function checkBytes(value: unknown, name: string): Uint8Array {
  if (typeof value !== "string") return checkBinary(value, name, "a view, an ArrayBuffer or a string");
  // jsdom hides Node's global.
  utf8 ??= new (globalThis.TextEncoder ?? process.getBuiltinModule("util").TextEncoder)();
  return utf8.encode(value);
}

export function newArray(element: Element, length: number): TypedArray {
  try {
    return new element.array(length);
  } catch (cause) {
    const code = length > 2 ** 32 ? "TOO_LARGE" : "OUT_OF_MEMORY";
    throw new ComputeError(code, `cannot make a ${element.array.name} of length ${length}`, { cause });
  }
}
