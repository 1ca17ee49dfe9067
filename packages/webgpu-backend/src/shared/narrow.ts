import { ELEMENTS, type ElementType } from "@samebits/core";

/** The constants of narrow.wgsl. */
export function narrowConstants(type: ElementType): { BITS: number; SIGNED: boolean } {
  const { bytes } = ELEMENTS[type];
  return { BITS: 8 * bytes, SIGNED: bytes < 4 && type[0] === "i" };
}
