import type { Element } from "@samebits/core";

/** The fields of `Order` in order.wgsl. */
export function orderParams({ kind }: Element): { float_mask: number; sign_flip: number } {
  return { float_mask: kind === "float" ? 0xffffffff : 0, sign_flip: kind === "unsigned" ? 0 : 0x80000000 };
}
