// The engine's blocks, and the faults in them.
import type { Block, Operand } from "@samebits/core";
import type { Span } from "./allocator.ts";
import { FaultMap } from "./fault-map.ts";

export interface WasmBlock extends Block {
  readonly address: number;
  readonly span: Span;
  /** Absent while the whole block is sound. */
  faults: FaultMap | undefined;
  /** Rises whenever any of it is written. */
  version: number;
  /** What a driver has worked out from it, and keeps for later runs. It is released with this block. */
  derived: WasmBlock | undefined;
}

/** The faults in the first `byteLength` bytes of an operand. */
export function faultsIn({ block, byteOffset }: Operand, byteLength: number): number {
  return (block as WasmBlock).faults?.get(byteOffset, byteOffset + byteLength) ?? 0;
}

/** Gives the first `byteLength` bytes of an operand exactly these faults. */
export function setFaults(operand: Operand, byteLength: number, faults: number): void {
  const block = operand.block as WasmBlock;
  if (faults === 0 && !block.faults) return;
  block.faults ??= new FaultMap();
  block.faults.set(operand.byteOffset, operand.byteOffset + byteLength, faults);
  if (block.faults.isSound) block.faults = undefined;
}
