// What drivers are made of. A driver turns one step into kernel calls, none of which takes more than a few milliseconds.
import type { Combine, Element, Operand } from "@samebits/core";
import * as shared from "../assembly/shared.ts";
import type { WasmBlock } from "./block.ts";
import type { Kernels } from "./kernels.ts";
import type { Library } from "./machine.ts";

type LoopKernel = {
  [Name in keyof Kernels]: Parameters<Kernels[Name]> extends [number, number, number, ...unknown[]] ? Name : never;
}[keyof Kernels];
type Arguments<Name extends LoopKernel> =
  Parameters<Kernels[Name]> extends [number, number, number, ...infer Rest] ? Rest : never;

/**
 * Calls of `kernel(begin, end, workspace, ...args)` that cover 0 to `total`, `share` at a time. Between two of them the
 * run may pause, and other runs may use the workspace.
 */
export interface Loop {
  /** Where the kernel is, if it is not one of the built-in ones. */
  readonly library?: Library;
  readonly kernel: string;
  readonly total: number;
  readonly share: number;
  /** 32-bit integers or booleans. */
  readonly args: readonly unknown[];
  readonly parallel: boolean;
  /** Set where even two shares take long enough to be worth waking a worker. */
  readonly hasLongShares?: boolean;
}

/** Yields loops, and goes on when each is done. Yielding nothing lets the run pause between two long kernel calls. */
export type Work<Result = void> = Generator<Loop | undefined, Result, void>;

/** What a driver leaves to be done. A generator costs about 50 ns, so drivers make none where one loop or call will do. */
export type Remaining = Work | Loop | undefined;

/**
 * A loop whose shares may run in any order, on any thread. If a worker dies in it, the whole step starts again, so
 * nothing that the step has done by then may spoil a second attempt.
 */
export function parallel<Name extends LoopKernel>(
  kernel: Name,
  total: number,
  share: number,
  ...args: Arguments<Name>
): Loop {
  return { kernel, total, share, args, parallel: true };
}

/** A loop whose shares run in order, on the calling thread. */
export function serial<Name extends LoopKernel>(
  kernel: Name,
  total: number,
  share: number,
  ...args: Arguments<Name>
): Loop {
  return { kernel, total, share, args, parallel: false };
}

/** Room for a table that one thread writes, padded so that no cache line, or its prefetched neighbour, is shared. */
export function privateBytes(byteLength: number): number {
  return 128 * Math.ceil(byteLength / 128 + 1);
}

/** 0 for an operand that is absent. */
export function addressOf(operand: Operand | undefined): number {
  return operand ? (operand.block as WasmBlock).address + operand.byteOffset : 0;
}

export function rowBytes({ width, element }: Operand): number {
  return width * element.bytes;
}

/** A kernel's `type` parameter. */
export function typeCode({ bytes, kind }: Element): number {
  if (kind === "unsigned") return bytes;
  return bytes | (kind === "signed" ? shared.TYPE_SIGNED : shared.TYPE_FLOAT);
}

export const OP_CODES: Readonly<Record<Combine, number>> = {
  sum: shared.OP_SUM,
  min: shared.OP_MIN,
  max: shared.OP_MAX,
  or: shared.OP_OR,
  last: shared.OP_LAST,
  first: shared.OP_FIRST,
};
