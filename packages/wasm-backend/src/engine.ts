import {
  bytesOf,
  disposedError,
  ELEMENTS,
  type Engine,
  FAULT,
  faultError,
  type MaybePromise,
  type Operand,
  type Program,
  type ProgramOptions,
  pause,
  refusal,
  type SerialStep,
  type Step,
  type TypedArray,
} from "@samebits/core";
import { faultsIn, setFaults, type WasmBlock } from "./block.ts";
import { checkRoomToSort } from "./drivers/sort.ts";
import type { Machine } from "./machine.ts";
import { MapFunctions } from "./map/functions.ts";
import { type ProgramHost, WasmProgram } from "./program.ts";
import { Run } from "./run.ts";
import { Runner } from "./runner.ts";
import type { Pool } from "./threads/pool.ts";
import { MAX_PIECE_BYTES, PIECE_BYTES, READ_PIECE_BYTES, THREADED_PIECE_BYTES } from "./tuning.ts";
import { addressOf } from "./work.ts";

/** Runners that are kept for later runs. More are made while many runs are pending. */
const IDLE_RUNNERS = 16;

function checkSound(source: Operand): void {
  const faults = faultsIn(source, source.byteLength);
  if (faults !== 0) throw faultError(faults);
}

export class WasmEngine implements Engine<WasmBlock>, ProgramHost {
  readonly keepsOrder = false;
  readonly serial = true;
  readonly maxBytes: number;
  readonly pool: Pool | undefined;
  #machine: Machine | undefined;
  #functions: MapFunctions | undefined;
  #idleRunners: Runner[] = [];

  constructor(machine: Machine, pool?: Pool) {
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
    return this.machine.heap.allocate(byteLength);
  }

  release(block: WasmBlock): void {
    this.#machine?.heap.release(block);
  }

  write(target: Operand, source: TypedArray): void {
    const { byteLength, element } = target;
    this.machine.heap.copier.write(addressOf(target), byteLength, source, element);
    setFaults(target, byteLength, 0);
    (target.block as WasmBlock).version++;
  }

  read(source: Operand, target: TypedArray, blocking: boolean): MaybePromise<void> {
    const { heap } = this.machine;
    const { byteLength, element } = source;
    checkSound(source);
    if (!blocking && byteLength > READ_PIECE_BYTES) return this.#readInPieces(source, bytesOf(target));
    heap.copier.read(addressOf(source), byteLength, target, element);
  }

  view(source: Operand): TypedArray | undefined {
    const { array, bytes } = source.element;
    const address = addressOf(source);
    checkSound(source);
    if (address % bytes !== 0) return undefined;
    return new array(this.machine.heap.memory.buffer, address, source.byteLength / bytes);
  }

  spoil(target: Operand): void {
    setFaults(target, target.byteLength, FAULT.unwritten);
  }

  prepare(steps: readonly Step[], options: ProgramOptions): Program {
    const { heap } = this.machine;
    for (const step of steps) if (step.kind === "radixSort") checkRoomToSort(step, heap);
    return new WasmProgram(this, steps as readonly SerialStep[], options);
  }

  checkLive(): void {
    if (!this.#machine) throw disposedError();
  }

  lendRunner(): Runner {
    this.#functions ??= new MapFunctions(this.machine, this.pool);
    return this.#idleRunners.pop() ?? new Runner(new Run(this.machine, this.#functions), this.pool);
  }

  returnRunner(runner: Runner): void {
    runner.stop();
    if (this.#machine && this.#idleRunners.length < IDLE_RUNNERS) this.#idleRunners.push(runner);
    else runner.run.dispose();
  }

  /** Lets go of the memory, so that it is collected even while arrays and programs are still referred to. */
  dispose(): void {
    this.#machine = undefined;
    this.#functions = undefined;
    this.#idleRunners = [];
    this.pool?.dispose();
  }

  async #readInPieces(source: Operand, target: Uint8Array): Promise<void> {
    const { byteLength } = source;
    for (let done = 0; done < byteLength; done += READ_PIECE_BYTES) {
      await pause();
      if (target.length < byteLength)
        throw refusal("an array's buffer was detached or shrunk while it was being filled");
      const piece = target.subarray(done, Math.min(done + READ_PIECE_BYTES, byteLength));
      this.machine.heap.copier.read(addressOf(source) + done, piece.length, piece, ELEMENTS.u8);
    }
  }
}
