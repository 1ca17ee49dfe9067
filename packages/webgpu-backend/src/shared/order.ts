import type { ElementType } from "@samebits/core";

/** The fields of `Order` in order.wgsl. Narrow integers are widened first. */
export function orderParams(type: ElementType): { float_mask: number; sign_flip: number } {
  return { float_mask: type[0] === "f" ? 0xffffffff : 0, sign_flip: type[0] === "u" ? 0 : 0x80000000 };
}
