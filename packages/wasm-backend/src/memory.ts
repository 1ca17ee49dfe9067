// Reserving WASM memories, and making room in them.
//
// A shared memory grows. An unshared one never does: that would detach its buffer, after which V8 runs every loop over
// a typed array in the process 1.4× slower. Its contents move to a larger memory instead.
import { ComputeError } from "@samebits/core";

export const PAGE_BYTES = 1 << 16;
/** One page short of 4 GiB, so that lengths and pointers stay well below 2^32. */
const MAX_PAGES = 65535;
/** Enough for small calls and for those done in pieces. */
const INITIAL_PAGES = 256;
/** A shared memory may reserve its maximum at once, and phones refuse the larger ones. */
const SHARED_MAXIMA = [MAX_PAGES, 16384, 4096];
/**
 * A move copies every live array at once, so it leaves ample room, which costs nothing until it is touched. Taking all
 * 4 GiB would make V8 stop for a full garbage collection.
 */
const MOVE_MIN_PAGES = 16384;
const MOVE_FACTOR = 8;

/** The first result of `attempt` that does not throw. */
function firstGranted<T>(sizes: readonly number[], attempt: (pages: number) => T): T | undefined {
  for (const pages of sizes) {
    try {
      return attempt(pages);
    } catch {
      // The host may grant a smaller one.
    }
  }
  return undefined;
}

/** Sizes from `ample` down to `needed`, each with half the spare room of the one before. */
function sizesBetween(needed: number, ample: number): number[] {
  return ample - needed > needed / 8 ? [ample, ...sizesBetween(needed, (needed + ample) >> 1)] : [ample, needed];
}

function unsharedMemory(pages: number): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: pages, maximum: pages });
}

/** Returns a memory, and the most pages that it or its successors can have. */
export function firstMemory(shared: boolean): [WebAssembly.Memory, number] {
  const granted = firstGranted(shared ? SHARED_MAXIMA : [MAX_PAGES], (maximum): [WebAssembly.Memory, number] => [
    shared ? new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum, shared }) : unsharedMemory(INITIAL_PAGES),
    maximum,
  ]);
  if (!granted) throw new ComputeError("OUT_OF_MEMORY", "no WASM memory could be reserved");
  return granted;
}

/** A new, empty unshared memory of at least `needed` pages, if the host grants one. */
export function largerMemory(needed: number): WebAssembly.Memory | undefined {
  const ample = Math.min(Math.max(MOVE_FACTOR * needed, MOVE_MIN_PAGES), MAX_PAGES);
  return firstGranted(sizesBetween(needed, ample), unsharedMemory);
}

/** The same shared memory with at least `needed` pages, if the host grants them. */
export function grownMemory(memory: WebAssembly.Memory, needed: number, most: number): WebAssembly.Memory | undefined {
  const present = memory.buffer.byteLength / PAGE_BYTES;
  // Growing by half keeps the number of growths logarithmic.
  const ample = Math.max(needed, Math.min(Math.ceil(1.5 * present), most));
  return firstGranted([ample, needed], (pages) => {
    memory.grow(pages - present);
    return memory;
  });
}
