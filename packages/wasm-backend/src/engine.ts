import {
  disposedError,
  type Engine,
  type Program,
  type ProgramOptions,
  type Region,
  type Step,
  type TypedArray,
} from "@samebits/core";
import { checkRoomToSort } from "./drivers/sort.ts";
import type { Machine } from "./machine.ts";
import { type ProgramHost, WasmProgram } from "./program.ts";
import type { Pool } from "./threads/pool.ts";
import { MAX_PIECE_BYTES, PIECE_BYTES, THREADED_PIECE_BYTES } from "./tuning.ts";
import { addressOf, type WasmBlock } from "./work.ts";

export class WasmEngine implements Engine<WasmBlock>, ProgramHost {
  readonly keepsOrder: boolean;
  readonly maxBytes: number;
  readonly pool: Pool | undefined;
  #machine: Machine | undefined;

  constructor(machine: Machine, pool?: Pool) {
    this.keepsOrder = pool === undefined;
    this.maxBytes = machine.heap.maxBytes;
    this.pool = pool;
    this.#machine = machine;
  }

  get machine(): Machine {
    if (!this.#machine) throw disposedError();
    return this.#machine;
  }

  pieceBytes(): number {
    return this.pool ? Math.min(this.pool.threads * THREADED_PIECE_BYTES, MAX_PIECE_BYTES) : PIECE_BYTES;
  }

  allocate(byteLength: number): WasmBlock {
    return { byteLength, span: this.machine.heap.allocate(byteLength) };
  }

  release(block: WasmBlock): void {
    this.#machine?.heap.release(block.span);
  }

  write(target: Region, source: TypedArray): void {
    this.machine.heap.write(addressOf(target), source);
  }

  read(source: Region, target: TypedArray): void {
    this.machine.heap.read(addressOf(source), target);
  }

  prepare(steps: readonly Step[], options: ProgramOptions): Program {
    for (const step of steps) if (step.kind === "radixSort") checkRoomToSort(step, this.machine.heap);
    return new WasmProgram(this, steps, options);
  }

  /** Lets go of the memory, so that it is collected even while arrays and programs are still referred to. */
  dispose(): void {
    this.#machine = undefined;
    this.pool?.dispose();
  }
}
