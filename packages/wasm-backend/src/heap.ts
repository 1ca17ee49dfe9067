// One address space: its memory, its blocks, and the copies in and out.
import { bytesOf, ComputeError, type Element, type TypedArray } from "@samebits/core";
import { Allocator, type Span } from "./allocator.ts";
import type { WasmBlock } from "./block.ts";
import { firstMemory, grownMemory, largerMemory, PAGE_BYTES } from "./memory.ts";

/** Unused at each end. Address 0 means "absent", and kernels read a little past their arrays. */
const MARGIN = 1024;
/** Up to this many words, a loop is quicker than making a view. */
const LOOPED_WORDS = 16;
/** Up to this many bytes, making a view of the right type costs less than making two views of bytes. */
const SHORT_COPY_BYTES = 4096;
const REALIGN_BYTES = 1 << 14;

export class Heap {
  /** The most that could ever be allocated. */
  readonly maxBytes: number;
  /** Allocating may replace the memory and these views of it. Addresses stay valid. */
  memory: WebAssembly.Memory;
  bytes: Uint8Array;
  words: Uint32Array;
  #buffer: ArrayBuffer;
  readonly #maxPages: number;
  readonly #allocator = new Allocator(MARGIN);
  /** Present if the memory is shared. */
  readonly #realigned: Uint8Array | undefined;
  readonly #onMove: () => void;

  /** `onMove` is called when `memory` has been replaced. */
  constructor(shared: boolean, onMove: () => void) {
    [this.memory, this.#maxPages] = firstMemory(shared);
    this.maxBytes = this.#maxPages * PAGE_BYTES - 2 * MARGIN;
    this.#buffer = this.memory.buffer;
    this.bytes = new Uint8Array(this.#buffer);
    this.words = new Uint32Array(this.#buffer);
    this.#allocator.extendTo(this.bytes.length - MARGIN);
    this.#realigned = shared ? new Uint8Array(REALIGN_BYTES) : undefined;
    this.#onMove = onMove;
  }

  allocate(byteLength: number): WasmBlock {
    if (byteLength > this.maxBytes) {
      throw new ComputeError("TOO_LARGE", `an array of ${byteLength} bytes is over WASM's limit of ${this.maxBytes}`);
    }
    const span = this.#allocator.take(byteLength) ?? this.#makeRoom(byteLength);
    return { byteLength, address: span.address, span, faults: undefined };
  }

  release(block: WasmBlock): void {
    this.#allocator.release(block.span);
  }

  /** `element` is a guess at the source's type. A right one saves time. */
  write(address: number, source: TypedArray, element: Element): void {
    if (this.#isShortArrayOf(element, source, address)) {
      if (element.array === Uint32Array) this.words.set(source as Uint32Array, address >>> 2);
      else this.#view(element, address, source.length).set(source as Uint8Array);
    } else if (this.#realigned && (source.byteOffset - address) % 8 !== 0) {
      this.#writeRealigned(address, bytesOf(source), this.#realigned);
    } else {
      this.bytes.set(bytesOf(source), address);
    }
  }

  read(address: number, target: TypedArray, element: Element): void {
    if (this.#isShortArrayOf(element, target, address)) {
      const { length } = target;
      if (element.array === Uint32Array && length <= LOOPED_WORDS) this.#readWords(address, target as Uint32Array);
      else (target as Uint8Array).set(this.#view(element, address, length));
    } else if (this.#realigned && (target.byteOffset - address) % 8 !== 0) {
      this.#readRealigned(address, bytesOf(target), this.#realigned);
    } else {
      bytesOf(target).set(this.bytes.subarray(address, address + target.byteLength));
    }
  }

  #isShortArrayOf({ array, bytes }: Element, host: TypedArray, address: number): boolean {
    return host instanceof array && host.length * bytes <= SHORT_COPY_BYTES && (address & (bytes - 1)) === 0;
  }

  /** Copies between arrays of one type keep every bit, even a NaN's. */
  #view({ array }: Element, address: number, length: number): Uint8Array {
    return new array(this.#buffer, address, length) as Uint8Array;
  }

  #readWords(address: number, target: Uint32Array): void {
    for (let i = 0; i < target.length; i++) target[i] = this.words[(address >>> 2) + i];
  }

  // V8 copies shared memory byte by byte unless both sides are aligned alike, so these go through a buffer that is.
  #writeRealigned(address: number, source: Uint8Array, buffer: Uint8Array): void {
    for (let done = 0; done < source.length; done += REALIGN_BYTES - 8) {
      const part = source.subarray(done, done + REALIGN_BYTES - 8);
      buffer.set(part, address % 8);
      this.bytes.set(buffer.subarray(address % 8, (address % 8) + part.length), address + done);
    }
  }

  #readRealigned(address: number, target: Uint8Array, buffer: Uint8Array): void {
    for (let done = 0; done < target.length; done += REALIGN_BYTES - 8) {
      const length = Math.min(REALIGN_BYTES - 8, target.length - done);
      buffer.set(this.bytes.subarray(address + done, address + done + length), address % 8);
      target.set(buffer.subarray(address % 8, (address % 8) + length), done);
    }
  }

  #makeRoom(byteLength: number): Span {
    const needed = Math.ceil((this.#allocator.endToFit(byteLength) + MARGIN) / PAGE_BYTES);
    if (needed <= this.#maxPages) {
      const memory = this.#realigned ? grownMemory(this.memory, needed, this.#maxPages) : largerMemory(needed);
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
    this.#buffer = memory.buffer;
    this.bytes = new Uint8Array(this.#buffer);
    this.words = new Uint32Array(this.#buffer);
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
