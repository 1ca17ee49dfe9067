import type { Operand } from "@samebits/core";
import { TYPE_WRAPS } from "../../assembly/shared.ts";
import { typeCode } from "../work.ts";

/** A kernel's `result` parameter: the type of a sum's outputs, and whether they wrap. */
export function resultCode({ element }: Operand, wraps: boolean): number {
  return typeCode(element) | (wraps ? TYPE_WRAPS : 0);
}
