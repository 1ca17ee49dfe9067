// One address space: its memory and its blocks.
import { ComputeError } from "@samebits/core";
import { Allocator, type Span } from "./allocator.ts";
import type { WasmBlock } from "./block.ts";
import { Copier } from "./copier.ts";
import { firstMemory, grownMemory, largerMemory, PAGE_BYTES } from "./memory.ts";

/** Unused at each end. Address 0 means "absent", and kernels read a little past their arrays. */
const MARGIN = 1024;

export class Heap {
  /** The most that could ever be allocated. */
  readonly maxBytes: number;
  /** Allocating may replace the memory and these views of it. Addresses stay valid. */
  memory: WebAssembly.Memory;
  bytes: Uint8Array;
  words: Uint32Array;
  copier: Copier;
  readonly #maxPages: number;
  readonly #allocator = new Allocator(MARGIN);
  readonly #shared: boolean;
  readonly #onMove: () => void;

  /** `onMove` is called when `memory` has been replaced. */
  constructor(shared: boolean, onMove: () => void) {
    [this.memory, this.#maxPages] = firstMemory(shared);
    this.maxBytes = this.#maxPages * PAGE_BYTES - 2 * MARGIN;
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
    this.copier = new Copier(this.memory.buffer, shared);
    this.#allocator.extendTo(this.bytes.length - MARGIN);
    this.#shared = shared;
    this.#onMove = onMove;
  }

  allocate(byteLength: number): WasmBlock {
    if (byteLength > this.maxBytes) {
      throw new ComputeError("TOO_LARGE", `an array of ${byteLength} bytes is over WASM's limit of ${this.maxBytes}`);
    }
    const span = this.#allocator.take(byteLength) ?? this.#makeRoom(byteLength);
    return { byteLength, address: span.address, span, faults: undefined, version: 0, derived: undefined };
  }

  release(block: WasmBlock): void {
    this.#allocator.release(block.span);
    if (block.derived) this.release(block.derived);
  }

  #makeRoom(byteLength: number): Span {
    const needed = Math.ceil((this.#allocator.endToFit(byteLength) + MARGIN) / PAGE_BYTES);
    if (needed <= this.#maxPages) {
      const memory = this.#shared ? grownMemory(this.memory, needed, this.#maxPages) : largerMemory(needed);
      if (memory) this.#adopt(memory);
    }
    const span = this.#allocator.take(byteLength, true);
    if (span) return span;
    throw new ComputeError(
      "OUT_OF_MEMORY",
      `WASM memory has no room for ${byteLength} more bytes; it holds ${this.bytes.length} of at most ${this.maxBytes}`,
    );
  }

  #adopt(memory: WebAssembly.Memory): void {
    const before = this.bytes;
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer);
    this.copier = new Copier(memory.buffer, this.#shared);
    if (memory !== this.memory) {
      for (const { address, size } of this.#allocator.taken()) {
        this.bytes.set(before.subarray(address, address + size), address);
      }
      this.memory = memory;
      this.#onMove();
    }
    this.#allocator.extendTo(this.bytes.length - MARGIN);
  }
}
