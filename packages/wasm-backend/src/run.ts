import { kindOfFault, type Operand } from "@samebits/core";
import type { WasmBlock } from "./block.ts";
import type { Heap } from "./heap.ts";
import type { Kernels } from "./kernels.ts";
import type { Library, Machine } from "./machine.ts";
import type { MapFunctions, ReadyFunction } from "./map/functions.ts";
import { addressOf } from "./work.ts";

const LINE_BYTES = 64;
/** Holds the fault word, then the scratch of a short step. */
const ARENA_BYTES = 2048;

/** What a driver may use during one run of a program. The engine uses it again for later runs. */
export class Run {
  readonly heap: Heap;
  readonly kernels: Kernels;
  readonly builtIn: Library;
  readonly functions: MapFunctions;
  /** The calling thread's. It holds nothing from one kernel call to the next. */
  readonly workspace: number;
  /** How many there are, one after another. Any of them may serve a share of a parallel loop. */
  readonly workspaces: number;
  /** The address of the word in which kernels raise this run's faults. */
  readonly faults: number;
  /** How many threads may take shares of its parallel loops. */
  threads = 1;
  #count = 0;
  readonly #arena: WasmBlock;
  #arenaUsed = LINE_BYTES;
  readonly #blocks: WasmBlock[] = [];
  #held: ReadyFunction | undefined;

  constructor({ heap, kernels, builtIn, workspace, workspaces }: Machine, functions: MapFunctions) {
    this.heap = heap;
    this.kernels = kernels;
    this.builtIn = builtIn;
    this.functions = functions;
    this.workspace = workspace;
    this.workspaces = workspaces;
    this.#arena = heap.allocate(ARENA_BYTES);
    this.faults = this.#arena.address;
  }

  start(threads: number, count: number): void {
    this.threads = threads;
    this.#count = count;
    this.setWord(this.faults, 0);
  }

  /** How many of an operand's rows are in use. */
  used({ count, rows }: Operand): number {
    if (count === undefined) return rows;
    return Math.min(rows, count === "run" ? this.#count : this.wordAt(addressOf(count)));
  }

  /**
   * The address of memory that lasts until the step ends. It starts a cache line. Taking it may move the heap and
   * replace the kernels, so take it before a kernel call, never among that call's arguments.
   */
  scratch(byteLength: number): number {
    const start = this.#arenaUsed;
    if (byteLength < ARENA_BYTES - start) {
      this.#arenaUsed += (byteLength + LINE_BYTES - 1) & -LINE_BYTES;
      return this.faults + start;
    }
    const block = this.heap.allocate(byteLength);
    this.#blocks.push(block);
    return block.address;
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

  /** Keeps a function ready for as long as the step's scratch. */
  hold(ready: ReadyFunction): void {
    ready.users++;
    this.#held = ready;
  }

  releaseScratch(): void {
    if (this.#held) this.#held.users--;
    this.#held = undefined;
    this.#arenaUsed = LINE_BYTES;
    while (this.#blocks.length > 0) this.heap.release(this.#blocks.pop() as WasmBlock);
  }

  dispose(): void {
    this.heap.release(this.#arena);
  }

  wordAt(address: number): number {
    return this.heap.words[address >>> 2];
  }

  setWord(address: number, value: number): void {
    this.heap.words[address >>> 2] = value;
  }

  raise(fault: number): void {
    this.setWord(this.faults, Math.max(this.wordAt(this.faults), fault));
  }

  /** Whether this step or an earlier one has raised this kind of fault, and none graver. */
  raised(kind: number): boolean {
    return kindOfFault(this.wordAt(this.faults)) === kind;
  }
}
