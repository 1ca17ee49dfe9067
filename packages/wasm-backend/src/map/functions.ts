// The functions that one machine has ready to run.
import type { Expression } from "@samebits/core";
import type { Library, Machine } from "../machine.ts";
import type { Pool } from "../threads/pool.ts";
import {
  MAP_CACHED_INSTRUCTIONS,
  MAP_COMPILED_INSTRUCTIONS,
  MAP_MODULE_INSTRUCTIONS,
  MAP_SHARE_INSTRUCTIONS,
} from "../tuning.ts";
import { emit } from "./emit.ts";
import { type Listing, listingOf } from "./listing.ts";
import type { Routine } from "./routine.ts";
import { translate } from "./translate.ts";

/** Shares are whole multiples of this many groups, so that no two write to one cache line. */
const SHARE_UNIT = 16;

export interface ReadyFunction {
  /** It is either compiled or interpreted. */
  readonly code: Library | Listing;
  readonly shareGroups: number;
  /** The memory that it holds, counted in instructions. */
  readonly weight: number;
  /** Steps that are running it, and may be paused. */
  users: number;
}

/** Short names for expressions, whose keys are long. */
const numbers = new WeakMap<Expression, number>();
let nextNumber = 0;

export class MapFunctions {
  readonly #machine: Machine;
  readonly #pool: Pool | undefined;
  /** The one that was used last comes last. */
  readonly #ready = new Map<string, ReadyFunction>();
  #weight = 0;

  constructor(machine: Machine, pool: Pool | undefined) {
    this.#machine = machine;
    this.#pool = pool;
  }

  get(expression: Expression, fixedStrides: readonly number[]): ReadyFunction {
    if (!numbers.has(expression)) numbers.set(expression, nextNumber++);
    const key = `${numbers.get(expression)} ${fixedStrides}`;
    const ready = this.#ready.get(key) ?? this.#make(translate(expression, fixedStrides));
    this.#ready.delete(key);
    this.#ready.set(key, ready);
    return ready;
  }

  #make(routine: Routine): ReadyFunction {
    const length = routine.setup.length + routine.loop.length;
    const library = length <= MAP_COMPILED_INSTRUCTIONS ? this.#compile(routine) : undefined;
    const weight = length + MAP_MODULE_INSTRUCTIONS;
    this.#weight += weight;
    this.#dropOldest();
    const shareGroups = SHARE_UNIT * Math.ceil(MAP_SHARE_INSTRUCTIONS / routine.loop.length / SHARE_UNIT);
    return { code: library ?? listingOf(routine), shareGroups, weight, users: 0 };
  }

  /** Some hosts compile no bytes at all, and older browsers only 4 KiB on their main thread. */
  #compile(routine: Routine): Library | undefined {
    const bytes = emit(routine, this.#machine.workspaces > 1);
    try {
      return this.#machine.link(new WebAssembly.Module(bytes));
    } catch {
      return undefined;
    }
  }

  #dropOldest(): void {
    for (const [key, { code, weight, users }] of this.#ready) {
      if (this.#weight <= MAP_CACHED_INSTRUCTIONS) return;
      if (users > 0) continue;
      this.#ready.delete(key);
      this.#weight -= weight;
      if ("module" in code) {
        this.#machine.unlink(code);
        this.#pool?.forget(code);
      }
    }
  }
}
