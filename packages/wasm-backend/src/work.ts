// What drivers are made of. A driver turns one step into kernel calls, and yields those that threads can share as jobs.
import { type Block, type Combine, type ElementType, FAULT, type Region, type Segments, wordsIn } from "@samebits/core";
import * as shared from "../assembly/shared.ts";
import type { Span } from "./allocator.ts";
import type { Heap } from "./heap.ts";
import type { Kernels } from "./kernels.ts";
import type { Machine } from "./machine.ts";

export interface WasmBlock extends Block {
  readonly span: Span;
}

type SharedKernel = {
  [Name in keyof Kernels]: Parameters<Kernels[Name]> extends [number, number, number, ...unknown[]] ? Name : never;
}[keyof Kernels];
type Arguments<Name extends SharedKernel> =
  Parameters<Kernels[Name]> extends [number, number, number, ...infer Rest] ? Rest : never;

/** Calls of `kernel(begin, end, workspace, ...args)` that cover 0 to `total`, `share` at a time, in any order. */
export interface Job {
  readonly kernel: SharedKernel;
  readonly total: number;
  readonly share: number;
  readonly args: readonly unknown[];
}

/**
 * A step is started again if a worker dies in it, so a job may write only outputs and scratch. Drivers cut even serial
 * work into shares, because an engine switches to optimised code only between calls.
 */
export type Work = Generator<Job, void, void>;

export function job<Name extends SharedKernel>(
  kernel: Name,
  total: number,
  share: number,
  ...args: Arguments<Name>
): Job {
  return { kernel, total, share, args };
}

/** How many of `items` make a share, if together they hold `weight` and a share should hold `shareWeight`. */
export function shareByWeight(items: number, weight: number, shareWeight: number): number {
  return Math.max(1, Math.ceil((items * shareWeight) / (weight + items + 1)));
}

/** Room for a table that one thread writes, padded so that no cache line, or its prefetched neighbour, is shared. */
export function privateBytes(byteLength: number): number {
  return 128 * Math.ceil(byteLength / 128 + 1);
}

/** 0 for a region that is absent. */
export function addressOf(region: Region | undefined): number {
  return region ? (region.block as WasmBlock).span.address + region.byteOffset : 0;
}

export const TYPE_CODES: Readonly<Record<ElementType, number>> = {
  u8: 1,
  i8: 1 | shared.TYPE_SIGNED,
  u16: 2,
  i16: 2 | shared.TYPE_SIGNED,
  u32: 4,
  i32: 4 | shared.TYPE_SIGNED,
  f32: 4 | shared.TYPE_FLOAT,
  u64: 8,
  i64: 8 | shared.TYPE_SIGNED,
  f64: 8 | shared.TYPE_FLOAT,
};

export const OP_CODES: Readonly<Record<Combine, number>> = {
  sum: shared.OP_SUM,
  min: shared.OP_MIN,
  max: shared.OP_MAX,
  or: shared.OP_OR,
  last: shared.OP_LAST,
  first: shared.OP_FIRST,
};

/** One run of a program. */
export class Run {
  readonly heap: Heap;
  readonly kernels: Kernels;
  readonly workspace: number;
  /** How many threads may take this run's jobs. */
  readonly threads: number;
  readonly #count: number | undefined;
  readonly #scratch: Span[] = [];

  constructor(machine: Machine, threads: number, count: number | undefined) {
    this.heap = machine.heap;
    this.kernels = machine.kernels;
    this.workspace = machine.workspace;
    this.threads = threads;
    this.#count = count;
  }

  /** How many of its `length` elements a step uses. */
  used(step: { readonly counted: boolean }, length: number): number {
    return step.counted && this.#count !== undefined ? Math.min(this.#count, length) : length;
  }

  /** The address of memory that lasts until the step ends. */
  scratch(byteLength: number): number {
    const span = this.heap.allocate(byteLength);
    this.#scratch.push(span);
    return span.address;
  }

  /** The same, or 0 where there is no room, for a step that has a slower way without it. */
  scratchIfFree(byteLength: number): number {
    try {
      return this.scratch(byteLength);
    } catch {
      return 0;
    }
  }

  /** The address of scratch that holds these words. */
  stage(words: readonly number[]): number {
    const address = this.scratch(4 * words.length);
    for (let i = 0; i < words.length; i++) this.setWord(address + 4 * i, words[i]);
    return address;
  }

  releaseScratch(): void {
    for (let span = this.#scratch.pop(); span; span = this.#scratch.pop()) this.heap.release(span);
  }

  clear(region: Region): void {
    this.kernels.clear(addressOf(region), region.byteLength);
  }

  wordAt(address: number): number {
    return this.heap.words[address / 4];
  }

  setWord(address: number, value: number): void {
    this.heap.words[address / 4] = value;
  }

  raise(faults: Region, bits: number): void {
    this.heap.words[addressOf(faults) / 4] |= bits;
  }

  /** Whether segments over `count` of `length` elements are valid. If not, it raises their fault. */
  checkSegments({ table, faults }: Segments<Region>, count: number, length: number): boolean {
    if (table.byteLength === 0) this.raise(faults, FAULT.offsets);
    return (
      table.byteLength > 0 &&
      this.kernels.checkSegments(addressOf(table), wordsIn(table) - 1, count, length, addressOf(faults))
    );
  }

  /** Does a job on the calling thread. */
  perform({ kernel, total, share, args }: Job): void {
    const call = this.kernels[kernel] as (...args: unknown[]) => void;
    for (let begin = 0; begin < total; begin += share) {
      call(begin, Math.min(begin + share, total), this.workspace, ...args);
    }
  }
}
