// A plan with its pipelines and bind groups, ready to be recorded.
import { ignore, type MaybePromise, type Program, type ProgramOptions, type RunCount } from "@samebits/core";
import { bindArrays } from "./bindings.ts";
import type { Context } from "./context.ts";
import { setCountDispatch } from "./counts.ts";
import { BINDING_ALIGNMENT } from "./flags.ts";
import type { Fallible } from "./health.ts";
import type { GpuBlock, GpuRegion } from "./memory.ts";
import type { Kernel } from "./pipelines.ts";
import type { Dispatch, Plan, PlannedDispatch } from "./plan.ts";

const PARAM_WORDS = BINDING_ALIGNMENT / 4;

interface Bound {
  readonly dispatch: PlannedDispatch;
  readonly kernel: Kernel;
  readonly group: GPUBindGroup;
  /** Group 1, when the count applies. */
  readonly countGroup: GPUBindGroup | undefined;
}

export class GpuProgram implements Program<GpuBlock> {
  readonly #context: Context;
  readonly #plan: Plan;
  readonly #capacity: number;
  readonly #uses = new Set<Fallible>();
  #bound: Bound[] = [];
  #setCount: Bound | undefined;
  readonly #params: GpuBlock;
  readonly #paramWords: Uint32Array<ArrayBuffer>;
  /** Settles once the device has accepted the bind groups. */
  readonly #binding: Promise<void>;
  #accepted = false;
  /** Told when a program that could be revived is disposed. */
  onSpare: (() => void) | undefined;

  /** With `now`, commands can be recorded at once. Otherwise `compiled` says when. */
  constructor(context: Context, plan: Plan, { capacity, status }: ProgramOptions<GpuBlock>, now = false) {
    this.#context = context;
    this.#plan = plan;
    this.#capacity = capacity;
    const runCount =
      plan.dispatches.some(({ extent }) => extent.count === "run") || status ? plan.scratch(1) : undefined;
    const setCount = runCount && setCountDispatch(runCount, status, capacity);
    const dispatches = setCount ? [...plan.dispatches, setCount] : plan.dispatches;
    const params = plan.scratch(PARAM_WORDS * dispatches.length).block;
    const words = new Uint32Array(PARAM_WORDS * dispatches.length);
    this.#params = params;
    this.#paramWords = words;
    this.#uses.add(params);

    this.#binding = context.health.guard(() => {
      const countGroups = new Map<GpuRegion, GPUBindGroup>();
      const countGroupOf = ({ extent: { count } }: Dispatch): GPUBindGroup | undefined => {
        const word = count === "run" ? runCount : count;
        if (word && !countGroups.has(word)) countGroups.set(word, context.counts.groupFor(word));
        return word && countGroups.get(word);
      };
      this.#bound = dispatches.map((dispatch, i) => ({
        dispatch,
        countGroup: countGroupOf(dispatch),
        ...this.#bind(dispatch, params, words.subarray(PARAM_WORDS * i), dispatch === setCount, now),
      }));
      if (setCount) this.#setCount = this.#bound.pop();
      this.#writeParams();
    }, this.#uses);
    this.#binding.then(() => {
      this.#accepted = true;
    }, ignore);
  }

  compiled(): MaybePromise<void> {
    const pending = [...this.#bound, this.#setCount]
      .map((bound) => bound?.kernel.pipeline)
      .filter((pipeline) => pipeline instanceof Promise);
    if (pending.length > 0) return Promise.all(pending).then(ignore);
  }

  run(count: RunCount<GpuBlock>): Promise<void> {
    const { health } = this.#context;
    const submit = (): void => this.#context.submit((encoder) => this.encode(encoder, count));
    const running = health.guard(submit, typeof count === "object" ? [...this.#uses, count.block] : this.#uses);
    running.catch(ignore);
    return this.#binding.then(() => running);
  }

  record(target: GPUCommandEncoder | GPUComputePassEncoder, count: RunCount<GpuBlock>): void {
    this.#context.health.check();
    this.#plan.expose();
    if ("beginComputePass" in target) this.encode(target, count);
    else this.#dispatchAll(target, count);
  }

  encode(encoder: GPUCommandEncoder, count: RunCount<GpuBlock>): void {
    const pass = encoder.beginComputePass({ label: "samebits" });
    this.#dispatchAll(pass, count);
    pass.end();
  }

  dispose(): void {
    this.#plan.release();
    if (this.#accepted) this.onSpare?.();
  }

  /** Undoes `dispose`, if nothing else has taken the memory. */
  revive(): boolean {
    if (!this.#plan.reclaim()) return false;
    this.#writeParams();
    return true;
  }

  #writeParams(): void {
    // Deno aborts on an empty write.
    if (this.#paramWords.length > 0) this.#context.device.queue.writeBuffer(this.#params.buffer, 0, this.#paramWords);
  }

  #bind(
    dispatch: Dispatch,
    paramBlock: GpuBlock,
    paramWords: Uint32Array,
    setsCount: boolean,
    now: boolean,
  ): Pick<Bound, "kernel" | "group"> {
    const { device, pipelines, counts, maxBindingBytes } = this.#context;
    const { bindings, reaches } = bindArrays(dispatch.arrays, maxBindingBytes);
    const params: Record<string, number> = { capacity: dispatch.extent.capacity, ...dispatch.params };
    for (const { name, firstWord } of reaches) params[`${name}_at`] = firstWord;
    paramWords.set(Object.values(params));

    const { label, sources, constants } = dispatch;
    const shape = { sources, constants, params: Object.keys(params), bindings, reaches };
    const kernel = pipelines.get(label, shape, now, setsCount ? counts.sourceLayout : undefined);
    const resources = [{ buffer: paramBlock.buffer, offset: paramWords.byteOffset, size: BINDING_ALIGNMENT }];
    for (const { block, start, end } of bindings) {
      this.#uses.add(block);
      resources.push({ buffer: block.buffer, offset: start, size: end - start });
    }
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return { kernel, group: device.createBindGroup({ layout: kernel.layout, entries }) };
  }

  #dispatchAll(pass: GPUComputePassEncoder, count: RunCount<GpuBlock>): void {
    const { counts, maxGroups } = this.#context;
    const cut = count !== undefined && count !== this.#capacity;
    if (cut && this.#setCount) {
      pass.setPipeline(this.#setCount.kernel.pipeline as GPUComputePipeline);
      pass.setBindGroup(0, this.#setCount.group);
      counts.bindSource(pass, count);
      pass.dispatchWorkgroups(1);
    }
    let boundCount: GPUBindGroup | undefined;
    for (const { dispatch, kernel, group, countGroup } of this.#bound) {
      const { capacity, count: source } = dispatch.extent;
      const groups = dispatch.groups(source === "run" && typeof count === "number" ? count : capacity);
      if (groups === 0 || dispatch.takes?.(typeof count === "number" ? count : this.#capacity) === false) continue;
      const wanted = countGroup && (cut || source !== "run") ? countGroup : counts.unlimited;
      pass.setPipeline(kernel.pipeline as GPUComputePipeline);
      pass.setBindGroup(0, group);
      if (wanted !== boundCount) pass.setBindGroup(1, wanted);
      boundCount = wanted;
      const rows = Math.ceil(groups / maxGroups);
      pass.dispatchWorkgroups(Math.ceil(groups / rows), rows);
    }
  }
}
