// The functions that one machine has ready to run.
import type { Expression, StepOf } from "@samebits/core";
import type { Library, Machine } from "../machine.ts";
import type { Pool } from "../threads/pool.ts";
import {
  MAP_CACHED_INSTRUCTIONS,
  MAP_COMPILED_INSTRUCTIONS,
  MAP_HOPEFUL_INSTRUCTIONS,
  MAP_HOPEFUL_NODES,
  MAP_MODULE_INSTRUCTIONS,
  MAP_SHARE_INSTRUCTIONS,
} from "../tuning.ts";
import { emit, groupsAtOnce } from "./emit.ts";
import { type Listing, listingOf } from "./listing.ts";
import type { Routine } from "./routine.ts";
import { fixedStride, settlesNaNs, translate } from "./translate.ts";

/** Shares are whole multiples of this many groups, so that no two write to one cache line. */
const SHARE_UNIT = 16;

export interface ReadyFunction {
  /** It is either compiled or interpreted. */
  readonly code: Library | Listing;
  readonly shareGroups: number;
  /** Steps that are running it, and may be paused. */
  users: number;
}

/** A function for inputs of some strides. */
interface Entry extends ReadyFunction {
  readonly fixedStrides: readonly number[];
  /** The entries of its expression, itself among them. */
  readonly siblings: Entry[];
  /** The memory that it holds, counted in instructions. */
  readonly weight: number;
  lastUse: number;
}

export class MapFunctions {
  readonly #machine: Machine;
  readonly #pool: Pool | undefined;
  readonly #byExpression = new WeakMap<Expression, Entry[]>();
  readonly #all = new Set<Entry>();
  #weight = 0;
  #uses = 0;

  constructor(machine: Machine, pool: Pool | undefined) {
    this.#machine = machine;
    this.#pool = pool;
  }

  get({ expression, inputs }: StepOf<"map">): ReadyFunction {
    const suits = ({ fixedStrides }: Entry): boolean =>
      inputs.every(({ stride }, i) => fixedStride(stride) === fixedStrides[i]);
    const entry =
      this.#byExpression.get(expression)?.find(suits) ??
      this.#make(
        expression,
        inputs.map(({ stride }) => fixedStride(stride)),
      );
    entry.lastUse = ++this.#uses;
    return entry;
  }

  #make(expression: Expression, fixedStrides: readonly number[]): Entry {
    const routine = translate(expression, fixedStrides);
    const length = routine.setup.length + routine.loop.length;
    const savedNodes = groupsAtOnce(routine) * expression.nodes.filter(settlesNaNs).length;
    const isHopeful = savedNodes >= MAP_HOPEFUL_NODES && length <= MAP_HOPEFUL_INSTRUCTIONS;
    const hopeful = isHopeful ? translate(expression, fixedStrides, true) : undefined;
    const code = (length <= MAP_COMPILED_INSTRUCTIONS && this.#compile(routine, hopeful)) || listingOf(routine);
    const weight = length + MAP_MODULE_INSTRUCTIONS;
    this.#weight += weight;
    if (this.#weight > MAP_CACHED_INSTRUCTIONS) this.#dropOldest();
    const shareGroups = SHARE_UNIT * Math.ceil(MAP_SHARE_INSTRUCTIONS / routine.loop.length / SHARE_UNIT);
    const siblings = this.#byExpression.get(expression) ?? [];
    const entry = { code, shareGroups, users: 0, fixedStrides, siblings, weight, lastUse: 0 };
    siblings.push(entry);
    this.#byExpression.set(expression, siblings);
    this.#all.add(entry);
    return entry;
  }

  /** Some hosts compile no bytes at all, and older browsers only 4 KiB on their main thread. */
  #compile(routine: Routine, hopeful: Routine | undefined): Library | undefined {
    const bytes = emit(routine, hopeful, this.#machine.workspaces > 1);
    try {
      return this.#machine.link(new WebAssembly.Module(bytes));
    } catch {
      return undefined;
    }
  }

  #dropOldest(): void {
    for (const entry of [...this.#all].sort((a, b) => a.lastUse - b.lastUse)) {
      const { code, users, siblings, weight } = entry;
      if (this.#weight <= MAP_CACHED_INSTRUCTIONS) return;
      if (users > 0) continue;
      this.#all.delete(entry);
      siblings.splice(siblings.indexOf(entry), 1);
      this.#weight -= weight;
      if ("module" in code) {
        this.#machine.unlink(code);
        this.#pool?.forget(code);
      }
    }
  }
}
