// What a step's planner writes to: a list of dispatches, and the scratch memory between them.
import { ELEMENTS, operandAt, type ParallelStep } from "@samebits/core";
import type { Tuning } from "../tuning.ts";
import { type ArrayUse, accessorOf, accessorParams, atomic, type GpuOperand, type Placement } from "./accessors.ts";
import type { GpuBlock, Memory } from "./memory.ts";
import raise from "./raise.wgsl";
import { type Constants, type Shader, type ShaderShape, withImports } from "./shader.ts";

/** The rows that a dispatch covers, of which its kernel learns from `row_count()` how many are in use. Any operand is one. */
export interface Extent {
  readonly rows: number;
  readonly count?: GpuOperand["count"];
}

export interface Dispatch {
  /** Defines `run(group, t)`, itself or through an import. */
  readonly shader: Shader;
  /** The variants that the shader and its imports ask for with `#import name`. */
  readonly plugs?: Readonly<Record<string, Shader>>;
  /** Each distinct set is compiled apart, so only what shapes the code belongs here. The rest goes in `params`. */
  readonly constants: Constants & { readonly THREADS: number };
  readonly params?: Readonly<Record<string, number>>;
  readonly arrays: Readonly<Record<string, ArrayUse>>;
  readonly extent: Extent;
  /** Makes `raise` do nothing, where this use of the shader has no faults to report. */
  readonly muted?: boolean;
  /** Workgroups for at most this many rows. Zero skips the dispatch. */
  groups(rows: number): number;
}

export interface PlannedDispatch extends Dispatch {
  /** Whether a run with this count includes it. */
  readonly takes?: ((count: number) => boolean) | undefined;
}

export type Choice = string | number | boolean;

/** A step that a planner has used as a part of its own. */
interface Part {
  readonly step: ParallelStep<GpuOperand>;
  readonly dispatches: readonly PlannedDispatch[];
  readonly choices: readonly Choice[];
}

export class Plan {
  readonly dispatches: PlannedDispatch[] = [];
  /** Those of the step that is being planned. */
  readonly parts: Part[] = [];
  /** Set for each step. */
  tuning: Tuning;
  /** Set while planning a version of a step that only some counts use. */
  takes: PlannedDispatch["takes"];
  /** Every answer of `choose`, in order. */
  readonly choices: Choice[] = [];
  /** Set while planning a miniature of a step: the choices of the real step, which `choose` then repeats. */
  imposed: Iterator<Choice, undefined> | undefined;
  /** The word into which kernels raise faults. Unless it is set first, the first dispatch that needs it makes it. */
  faults: GpuOperand | undefined;
  /** Whether any dispatch may raise one. */
  canFault = false;
  /** A word to which a kernel adds one whenever a fast path fails its check and is redone. It is made like `faults`. */
  detours: GpuOperand | undefined;
  /** The words that `table` was given, which the program writes before it runs. */
  readonly tables = new Map<GpuBlock, Uint32Array<ArrayBuffer>>();
  readonly #memory: Memory;
  readonly #blocks: GpuBlock[] = [];

  constructor(memory: Memory, tuning: Tuning) {
    this.#memory = memory;
    this.tuning = tuning;
  }

  /**
   * Every decision that depends on a size and changes which pipelines run must pass through here, and the planner must
   * go by the answer. A miniature of the step then tests the real step's pipelines, so each answer has to be right
   * for shorter operands too.
   */
  choose<C extends Choice>(bySize: C): C {
    const choice = (this.imposed?.next().value ?? bySize) as C;
    this.choices.push(choice);
    return choice;
  }

  add(dispatch: Dispatch): void {
    if (dispatch.groups(dispatch.extent.rows) === 0) return;
    const raises = withImports(dispatch.shader, dispatch.plugs).includes(raise);
    this.dispatches.push({ ...dispatch, ...(raises && this.#withFaults(dispatch)), takes: this.takes });
  }

  /** Plans a step within another. It gets a miniature of its own too, since the outer one shows little of its result. */
  addPart<S extends Part["step"]>(step: S, planner: (plan: Plan, step: S) => void): void {
    const [firstDispatch, firstChoice] = [this.dispatches.length, this.choices.length];
    planner(this, step);
    this.parts.push({
      step,
      dispatches: this.dispatches.slice(firstDispatch),
      choices: this.choices.slice(firstChoice),
    });
  }

  /** u32 words, whose contents are unspecified at the start of each run. Given an extent, they share its count. */
  scratch(size: number | Extent): GpuOperand {
    const { rows, count }: Extent = typeof size === "number" ? { rows: size } : size;
    const block = this.#memory.allocate(4 * rows);
    this.#blocks.push(block);
    return operandAt(block, 0, ELEMENTS.u32, rows, 1, count);
  }

  /** Scratch that holds these words in every run. Kernels only read it. */
  table(words: Uint32Array<ArrayBuffer>): GpuOperand {
    const table = this.scratch(words.length);
    this.tables.set(table.block, words);
    return table;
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

  #withFaults({ arrays, params, muted }: Dispatch): Pick<Dispatch, "arrays" | "params"> {
    this.faults ??= this.scratch(1);
    this.canFault ||= !muted;
    return { arrays: { faults: atomic(this.faults), ...arrays }, params: { ...params, raises: Number(!muted) } };
  }
}

/** The pipeline of a dispatch and the words of its uniform, given where `bindArrays` has placed its arrays. */
export function shapeOf(
  dispatch: Dispatch,
  { bindings, placements }: { bindings: ShaderShape["bindings"]; placements: readonly Placement[] },
): { shape: ShaderShape; paramWords: number[] } {
  const params: Record<string, number> = { capacity: dispatch.extent.rows, ...dispatch.params };
  const accessors = Object.entries(dispatch.arrays).map(([name, use], i) => {
    Object.assign(params, accessorParams(name, use, placements[i]));
    return accessorOf(name, use, placements[i]);
  });
  const shaders = withImports(dispatch.shader, dispatch.plugs);
  const shape = { shaders, constants: dispatch.constants, params: Object.keys(params), bindings, accessors };
  return { shape, paramWords: Object.values(params) };
}
