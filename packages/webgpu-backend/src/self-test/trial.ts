// One sample of a miniature, run on the device and compared with its known answers.
import { type Answer, bytesOf, type Expected, type Sample, type Specimen, Started } from "@samebits/core";
import type { GpuStep } from "../planners.ts";
import { addStep } from "../planning.ts";
import type { Context } from "../runtime/context.ts";
import type { Launch } from "../runtime/launch.ts";
import type { GpuBlock } from "../runtime/memory.ts";
import { type Choice, Plan } from "../runtime/plan.ts";
import { GpuProgram, UNTRACKED } from "../runtime/program.ts";
import { replaceParts } from "../runtime/step-parts.ts";
import type { Transfers } from "../runtime/transfers.ts";
import type { Tuning } from "../tuning.ts";
import { Mirror, POISON } from "./mirror.ts";

const isSpecimen = (value: unknown): value is Specimen =>
  typeof value === "object" && value !== null && "like" in value;

export class Trial {
  readonly sample: Sample;
  readonly launches: Launch[] = [];
  readonly #context: Context;
  readonly #plan: Plan;
  readonly #mirror: Mirror;
  /** What each block that a kernel may write holds after the run. */
  readonly #results = new Map<GpuBlock, Uint8Array<ArrayBuffer>>();

  /** Only plans. With `choices` the planner repeats those, and otherwise it goes by the miniature's sizes. */
  constructor(context: Context, sample: Sample, tuning: Tuning, choices: readonly Choice[] | undefined) {
    this.sample = sample;
    this.#context = context;
    const plan = new Plan(context.memory, tuning);
    this.#plan = plan;
    try {
      const specimens: Specimen[] = [];
      replaceParts(sample.steps, isSpecimen, (specimen) => specimens.push(specimen));
      this.#mirror = new Mirror(plan, specimens);
      const steps = replaceParts(sample.steps, isSpecimen, (specimen) => this.#mirror.operandFor(specimen));
      for (const step of steps as GpuStep[]) {
        plan.imposed = choices?.values();
        this.launches.push(...addStep(context, plan, step, this.#mirror.clusters).launches);
      }
    } catch (error) {
      plan.release();
      throw error;
    }
  }

  /** How often a kernel had to leave its fast path. */
  get detours(): number {
    return this.#wordIn(this.#plan.detours?.block);
  }

  async run(transfers: Transfers): Promise<void> {
    await Promise.all(this.launches.map(({ kernel }) => kernel.compile()));
    const { faults, detours } = this.#plan;
    const bindings = this.launches.flatMap((launch) => launch.bindings);
    const written = new Set(bindings.filter(({ writable }) => writable).map(({ block }) => block));
    written.delete(this.#context.sink);

    const contents = new Map(this.#mirror.contents);
    for (const block of written) {
      const isCounter = block === faults?.block || block === detours?.block;
      if (!contents.has(block)) contents.set(block, new Uint8Array(block.byteLength).fill(isCounter ? 0 : POISON));
      if (isCounter || this.#mirror.contents.has(block)) this.#results.set(block, new Uint8Array(block.byteLength));
    }
    const spanOf = (block: GpuBlock, { byteLength }: Uint8Array) => ({ block, byteOffset: 0, byteLength });
    const started = new Started();
    for (const [block, bytes] of contents) started.add(transfers.upload(spanOf(block, bytes), bytes));
    started.add(new GpuProgram(this.#context, this.#plan, this.launches, UNTRACKED).run(undefined));
    for (const [block, bytes] of this.#results) started.add(transfers.download(spanOf(block, bytes), bytes));
    await started.finish();
  }

  /** Where a fault is expected the run may raise a graver one, and otherwise none. */
  gave(expected: Expected): boolean {
    if (typeof expected === "number") return this.gave({ answers: [], faults: expected });
    const { answers, faults } = "faults" in expected ? expected : { answers: expected, faults: 0 };
    const raised = this.#wordIn(this.#plan.faults?.block);
    return (faults === 0 ? raised === 0 : raised >= faults) && answers.every((answer) => this.#holds(answer));
  }

  release(): void {
    this.#plan.release();
  }

  #wordIn(block: GpuBlock | undefined): number {
    const bytes = block && this.#results.get(block);
    return bytes ? new Uint32Array(bytes.buffer)[0] : 0;
  }

  #holds([output, expected, isSpecified]: Answer): boolean {
    if (!output) return true;
    const { block, byteOffset } = this.#mirror.operandFor(output);
    const found = this.#results.get(block) ?? (this.#mirror.contents.get(block) as Uint8Array);
    const right = bytesOf(expected);
    for (let i = 0; i < right.length; i++) {
      if (found[byteOffset + i] !== right[i] && (isSpecified?.(i >>> 2) ?? true)) return false;
    }
    return true;
  }
}
