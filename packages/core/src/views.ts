// Host arrays as users hold them: they can be detached, shrunk or too large to make.
import { refusal } from "./checks.ts";
import type { Element, TypedArray } from "./elements.ts";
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

/** Returns a check that the arrays still have the lengths that they have now. */
export function watchLengths(arrays: readonly { readonly length: number }[]): () => void {
  const lengths = arrays.map((array) => array.length);
  return () => {
    for (let i = 0; i < arrays.length; i++) {
      if (arrays[i].length !== lengths[i]) {
        throw refusal(
          `an array's buffer was detached or resized during the call: got length ${arrays[i].length}, expected ${lengths[i]}`,
        );
      }
    }
  };
}

export function newArray(element: Element, length: number): TypedArray {
  try {
    return new element.array(length);
  } catch (cause) {
    const code = length > 2 ** 32 ? "TOO_LARGE" : "OUT_OF_MEMORY";
    throw new ComputeError(code, `cannot make a ${element.array.name} of length ${length}`, { cause });
  }
}
