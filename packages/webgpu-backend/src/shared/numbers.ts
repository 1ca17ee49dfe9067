import type { Element } from "@samebits/core";

const KINDS = { unsigned: 0, signed: 1, float: 2 } as const;

/** The `kind` of a `Format` in numbers.wgsl. */
export function kindOf({ kind }: Element): number {
  return KINDS[kind];
}
