// One WASM memory: its growth, its allocations, and the copies in and out.
import { bytesOf, ComputeError, type TypedArray } from "@samebits/core";
import { Allocator, type Span } from "./allocator.ts";

const PAGE_BYTES = 1 << 16;
/** Unused at each end. Address 0 means "absent", and kernels read a little past their arrays. */
const MARGIN = 1024;
/**
 * Enough for small calls and for those done in pieces. Growing detaches a buffer, after which V8 runs every loop over a
 * typed array in the process more slowly.
 */
const INITIAL_PAGES = 256;
/** One page short of 4 GiB, so that lengths and pointers stay well below 2^32. */
const MAX_PAGES = 65535;
/** A memory may reserve its maximum at once, and phones refuse the larger ones. */
const MAXIMA = [MAX_PAGES, 16384, 4096];
/** Up to this many words, a loop is quicker than making a view. */
const LOOPED_WORDS = 16;
const REALIGN_BYTES = 1 << 14;

function createMemory(shared: boolean, [maximum, ...smaller]: readonly number[]): [WebAssembly.Memory, number] {
  try {
    return [new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum, shared }), maximum];
  } catch (cause) {
    if (smaller.length > 0) return createMemory(shared, smaller);
    throw new ComputeError("OUT_OF_MEMORY", "no WASM memory could be reserved", { cause });
  }
}

export class Heap {
  readonly memory: WebAssembly.Memory;
  /** The most that could ever be allocated. */
  readonly maxBytes: number;
  /** Views of the whole memory. Allocating may replace them. */
  bytes: Uint8Array;
  words: Uint32Array;
  readonly #maxPages: number;
  readonly #allocator = new Allocator(MARGIN);
  readonly #realigned: Uint8Array | undefined;

  constructor(shared: boolean) {
    [this.memory, this.#maxPages] = createMemory(shared, MAXIMA);
    this.maxBytes = this.#maxPages * PAGE_BYTES - 2 * MARGIN;
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
    this.#allocator.extendTo(this.bytes.length - MARGIN);
    this.#realigned = shared ? new Uint8Array(REALIGN_BYTES) : undefined;
  }

  allocate(byteLength: number): Span {
    if (byteLength > this.maxBytes) {
      throw new ComputeError("TOO_LARGE", `an array of ${byteLength} bytes is over WASM's limit of ${this.maxBytes}`);
    }
    return this.#allocator.take(byteLength) ?? this.#growAndTake(byteLength);
  }

  release(span: Span): void {
    this.#allocator.release(span);
  }

  write(address: number, source: TypedArray): void {
    if (source instanceof Uint32Array && (!this.#realigned || source.length <= LOOPED_WORDS) && address % 4 === 0) {
      this.words.set(source, address / 4);
    } else if (this.#realigned && (source.byteOffset - address) % 8 !== 0) {
      this.#writeRealigned(address, bytesOf(source), this.#realigned);
    } else {
      this.bytes.set(source instanceof Uint8Array ? source : bytesOf(source), address);
    }
  }

  read(address: number, target: TypedArray): void {
    if (target instanceof Uint32Array && target.length <= LOOPED_WORDS && address % 4 === 0) {
      for (let i = 0; i < target.length; i++) target[i] = this.words[address / 4 + i];
    } else if (this.#realigned && (target.byteOffset - address) % 8 !== 0) {
      this.#readRealigned(address, bytesOf(target), this.#realigned);
    } else {
      bytesOf(target).set(this.bytes.subarray(address, address + target.byteLength));
    }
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

  #growAndTake(byteLength: number): Span {
    const needed = Math.ceil((this.#allocator.endToFit(byteLength) + MARGIN) / PAGE_BYTES);
    // Growing by half keeps the number of growths logarithmic, and untouched pages cost nothing.
    const ample = Math.min(Math.ceil((1.5 * this.bytes.length) / PAGE_BYTES), this.#maxPages);
    if (needed >= ample || !this.#growTo(ample)) this.#growTo(needed);
    const span = this.#allocator.take(byteLength, true);
    if (span) return span;
    throw new ComputeError(
      "OUT_OF_MEMORY",
      `WASM memory has no room for ${byteLength} more bytes; it holds ${this.bytes.length} of at most ${this.maxBytes}`,
    );
  }

  #growTo(pages: number): boolean {
    try {
      this.memory.grow(pages - this.bytes.length / PAGE_BYTES);
    } catch {
      return false;
    }
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
    this.#allocator.extendTo(this.bytes.length - MARGIN);
    return true;
  }
}
