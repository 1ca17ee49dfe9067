// What a primitive's planner writes to: a list of dispatches, and the scratch memory between them.
import type { Tuning } from "../tuning.ts";
import type { ArrayUse } from "./bindings.ts";
import { type GpuBlock, type GpuRegion, type Memory, wholeBlock } from "./memory.ts";
import type { Constants } from "./shader.ts";

/** How many elements a dispatch covers: what the kernel gets from `element_count()`. */
export interface Extent {
  readonly capacity: number;
  /** What cuts the capacity: the run's count, a whole block that an earlier dispatch wrote, or nothing. */
  readonly count?: "run" | GpuRegion | undefined;
}

export interface Dispatch {
  readonly label: string;
  readonly sources: readonly string[];
  /** Each distinct set is compiled apart, so only what shapes the code belongs here. */
  readonly constants: Constants & { readonly THREADS: number };
  readonly params?: Readonly<Record<string, number>>;
  readonly arrays: Readonly<Record<string, ArrayUse>>;
  readonly extent: Extent;
  /** Workgroups for at most this many elements. Zero skips the dispatch. */
  groups(elements: number): number;
}

export interface PlannedDispatch extends Dispatch {
  /** Whether a run of at most this many elements includes it. */
  readonly takes?: ((elements: number) => boolean) | undefined;
}

export function extentOf(step: { readonly counted: boolean }, capacity: number): Extent {
  return { capacity, count: step.counted ? "run" : undefined };
}

export class Plan {
  readonly dispatches: PlannedDispatch[] = [];
  /** Set while planning one of several ways to do a step. */
  takes: PlannedDispatch["takes"];
  /** Set for each step. */
  tuning: Tuning;
  /** If set, a word that counts the tiles whose fast ranking a sort had to repair. */
  repairs: GpuRegion | undefined;
  readonly #memory: Memory;
  readonly #blocks: GpuBlock[] = [];

  constructor(memory: Memory, tuning: Tuning) {
    this.#memory = memory;
    this.tuning = tuning;
  }

  add(dispatch: Dispatch): void {
    if (dispatch.groups(dispatch.extent.capacity) > 0) this.dispatches.push({ ...dispatch, takes: this.takes });
  }

  /** The contents are unspecified at the start of each run. */
  scratch(words: number): GpuRegion {
    const block = this.#memory.allocate(4 * words);
    this.#blocks.push(block);
    return wholeBlock(block);
  }

  /** The caller's commands may still name this plan's memory when it is released, so none of it may be reused. */
  expose(): void {
    for (const block of this.#blocks) block.recyclable = false;
  }

  release(): void {
    // Backwards, so that the pool hands them out in the same order again.
    for (const block of this.#blocks.toReversed()) this.#memory.release(block);
  }

  /** Takes the memory back after a release, if nothing else has it. */
  reclaim(): boolean {
    return this.#memory.reclaim(this.#blocks);
  }
}
