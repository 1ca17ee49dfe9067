// Where the GPU keeps which bytes of each block are faulty. Twin: records.wgsl.
//
// Only kernels learn of faults, so the records stay on the GPU and a chain of calls never waits for them. The host
// knows just which blocks are suspect, that is, may have any. Work on the others skips the records altogether.
import { ELEMENTS, faultError, MAX_U32, operandAt } from "@samebits/core";
import type { GpuOperand } from "./accessors.ts";
import type { Span } from "./bindings.ts";
import type { GpuBlock, Memory } from "./memory.ts";

export const RECORD_BYTES = 256;
const RECORDS_PER_PAGE = 256;
const NO_RANGES = Uint32Array.of(0);

/** Records count bytes in 32 bits. In a caller's larger buffer, all that lies past that is the last byte to them. */
export function recordedRange({ byteOffset, byteLength }: Span): [start: number, end: number] {
  return [Math.min(byteOffset, MAX_U32 - 1), Math.min(byteOffset + byteLength, MAX_U32)];
}

/** The faults of some bytes, given a copy of their block's record. */
export function faultsIn(record: Uint32Array, span: Span): number {
  const [start, end] = recordedRange(span);
  let faults = 0;
  for (let at = 1; at < record.length && at < 1 + 3 * record[0]; at += 3) {
    const [from, to, fault] = record.subarray(at, at + 3);
    const eitherIsEmpty = from === to || start === end;
    if (eitherIsEmpty ? from === start && to === end : from < end && start < to) faults = Math.max(faults, fault);
  }
  return faults;
}

/** The two halves of checking some bytes for faults. */
export interface FaultCheck {
  /** To be copied to the host along with the bytes. */
  readonly record: GpuOperand;
  /** Throws if the copy shows any. */
  finish(copy: Uint32Array): void;
}

export class Ledger {
  readonly #queue: GPUQueue;
  readonly #memory: Memory;
  /** A block keeps its record while it is pooled, because spare programs are bound to it. */
  readonly #records = new WeakMap<GpuBlock, GpuOperand>();
  /** Each with the number of its latest suspicion. Every other block's record is empty. */
  readonly #suspects = new WeakMap<GpuBlock, number | "lasting">();
  #suspicions = 0;
  readonly #free: GpuOperand[] = [];
  readonly #collector =
    globalThis.FinalizationRegistry && new FinalizationRegistry((record: GpuOperand) => this.#free.push(record));

  constructor(queue: GPUQueue, memory: Memory) {
    this.#queue = queue;
    this.#memory = memory;
  }

  isSuspect(block: GpuBlock): boolean {
    return this.#suspects.has(block);
  }

  /** It is `lasting` if a recording writes the block, since the caller may submit that at any time. */
  suspect(block: GpuBlock, lasting = false): void {
    if (this.#suspects.get(block) !== "lasting") this.#suspects.set(block, lasting ? "lasting" : this.#suspicions++);
  }

  /** Undefined if the bytes cannot have faults. */
  startCheck(span: Span): FaultCheck | undefined {
    const suspicion = this.#suspects.get(span.block);
    if (suspicion === undefined) return undefined;
    const finish = (copy: Uint32Array): void => {
      const faults = faultsIn(copy, span);
      if (faults !== 0) throw faultError(faults);
      // An empty record clears the block, unless it has been written since.
      const isCurrent = suspicion !== "lasting" && this.#suspects.get(span.block) === suspicion;
      if (copy[0] === 0 && isCurrent) this.#suspects.delete(span.block);
    };
    return { record: this.recordOf(span.block), finish };
  }

  recordOf(block: GpuBlock): GpuOperand {
    const known = this.#records.get(block);
    if (known) return known;
    let record = this.#free.pop();
    while (!record?.block.recyclable) record = this.#free.pop() ?? this.#addPage();
    this.#records.set(block, record);
    this.#collector?.register(block, record);
    this.#overwrite(record, NO_RANGES);
    return record;
  }

  /** Gives all of a block exactly these faults. */
  setAll(block: GpuBlock, faults: number): void {
    if (faults) this.suspect(block);
    if (!this.isSuspect(block)) return;
    const end = Math.min(block.byteLength, MAX_U32);
    this.#overwrite(this.recordOf(block), faults ? Uint32Array.of(1, 0, end, faults) : NO_RANGES);
  }

  /** For a block that is released. */
  forget(block: GpuBlock): void {
    const record = this.#records.get(block);
    // A page that could not be made must not fail the block's next owner too.
    if (!record?.block.recyclable) this.#records.delete(block);
    else this.setAll(block, 0);
    this.#suspects.delete(block);
  }

  /** Gives its first record. */
  #addPage(): GpuOperand {
    const page = this.#memory.allocate(RECORDS_PER_PAGE * RECORD_BYTES);
    const recordAt = (i: number): GpuOperand => operandAt(page, i * RECORD_BYTES, ELEMENTS.u32, RECORD_BYTES / 4);
    for (let i = RECORDS_PER_PAGE - 1; i > 0; i--) this.#free.push(recordAt(i));
    return recordAt(0);
  }

  #overwrite({ block, byteOffset }: GpuOperand, words: Uint32Array<ArrayBuffer>): void {
    this.#queue.writeBuffer(block.buffer, byteOffset, words);
  }
}
