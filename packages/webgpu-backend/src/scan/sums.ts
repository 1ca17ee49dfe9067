// What the planners of scans and scatters need to know about the types of a sum.
import type { Element } from "@samebits/core";

export interface Summing {
  readonly value: Element;
  readonly result: Element;
  readonly wraps: boolean;
}

/** Whether an output that does not fit is a fault. */
export function isChecked({ result, wraps }: Summing): boolean {
  return result.kind !== "float" && !wraps;
}

export function hasWordResults({ result }: Summing): boolean {
  return result.kind !== "float" && result.bytes === 4;
}

/** The uniforms of word-sum.wgsl and integer-sum.wgsl. */
export function sumParams({ value, result }: Summing): Record<string, number> {
  const signOf = ({ kind }: Element): number => (kind === "signed" ? 0x80000000 : 0);
  return { value_sign: signOf(value), result_sign: signOf(result), rounds: Number(result.kind === "float") };
}
