// A plan with its pipelines and bind groups, ready to be run or recorded.
import { ignore, type Program, type RunCount } from "@samebits/core";
import type { Context } from "./context.ts";
import { BINDING_ALIGNMENT, roundUp } from "./flags.ts";
import type { Launch } from "./launch.ts";
import type { GpuBlock } from "./memory.ts";
import type { Plan } from "./plan.ts";
import { Tables } from "./tables.ts";
import { type TrackedOptions, Tracking } from "./tracking.ts";

type Count = RunCount<GpuBlock>;

/** For a program that takes no count, and whose arrays' faults are not its concern. */
export const UNTRACKED: TrackedOptions = { capacity: 0, reads: [], writes: [] };

/** Lays the uniforms of all launches out in one table, each at its own binding offset. */
function packParams(launches: readonly Launch[]): { words: Uint32Array<ArrayBuffer>; offsets: number[] } {
  const offsets = [0];
  for (const [i, { paramWords }] of launches.entries()) {
    offsets.push(offsets[i] + roundUp(4 * paramWords.length, BINDING_ALIGNMENT));
  }
  const words = new Uint32Array(offsets[launches.length] / 4);
  for (const [i, { paramWords }] of launches.entries()) words.set(paramWords, offsets[i] / 4);
  return { words, offsets };
}

/** One dimension of a dispatch is limited, so many workgroups are laid out in rows. */
function dispatchInRows(pass: GPUComputePassEncoder, groups: number, maxGroups: number): void {
  const rows = Math.ceil(groups / maxGroups);
  pass.dispatchWorkgroups(Math.ceil(groups / rows), rows);
}

export class GpuProgram implements Program<GpuBlock> {
  /** Told when the program is disposed, after which it may be revived. */
  onDispose: (() => void) | undefined;
  readonly #context: Context;
  readonly #plan: Plan;
  readonly #launches: readonly Launch[];
  readonly #options: TrackedOptions;
  readonly #tables: Tables;
  /** Every block that is bound, to explain the errors of a run. */
  readonly #blocks = new Set<GpuBlock>();
  /** Group 0 of each launch. */
  #groups: GPUBindGroup[] = [];
  /** Made when a run first needs it, except in a kept program, since recording may create nothing. */
  #tracking: Tracking | undefined;
  /** Settles once the device has accepted the bind groups. */
  readonly #bound: Promise<void>;
  #hasFailed = false;

  constructor(context: Context, plan: Plan, launches: readonly Launch[], options: TrackedOptions) {
    this.#context = context;
    this.#plan = plan;
    this.#launches = launches;
    this.#options = options;
    this.#tables = new Tables(context.device.queue, plan);
    this.#bound = context.health.guard(() => this.#bind(), this.#blocks);
    this.#noteFailure(this.#bound);
  }

  run(count: Count): Promise<void> {
    const encode = (encoder: GPUCommandEncoder): void => this.#encodePass(encoder, count, this.#suspectWrites(count));
    const submit = (): void => this.#context.submit(encode);
    const blocks = typeof count === "object" ? [...this.#blocks, count.block] : this.#blocks;
    const running = this.#context.health.guard(submit, blocks);
    this.#noteFailure(running);
    return this.#bound.then(() => running);
  }

  /** Its memory can go as soon as its commands are queued. */
  runOnce(count: Count = undefined): Promise<void> {
    try {
      return this.run(count);
    } finally {
      this.dispose();
    }
  }

  record(target: GPUCommandEncoder | GPUComputePassEncoder, count: Count): void {
    this.#context.health.check();
    this.#plan.expose();
    // Any input may turn faulty before the caller submits, so a recording always tracks faults.
    for (const { block } of this.#options.writes) this.#context.ledger.suspect(block, true);
    if ("beginComputePass" in target) this.#encodePass(target, count, true);
    else this.#encode(target, count, true);
  }

  dispose(): void {
    this.#plan.release();
    this.onDispose?.();
  }

  /** Undoes `dispose`, if nothing else has taken the memory. */
  revive(): boolean {
    if (this.#hasFailed || !this.#plan.reclaim()) return false;
    this.#tables.restore();
    return true;
  }

  #noteFailure(work: Promise<void>): void {
    work.then(ignore, () => {
      this.#hasFailed = true;
    });
  }

  #bind(): void {
    const { words, offsets } = packParams(this.#launches);
    const params = this.#tables.add(words);
    this.#blocks.add(params);
    this.#groups = this.#launches.map(({ dispatch, kernel, bindings }, i) => {
      for (const { block } of bindings) this.#blocks.add(block);
      this.#context.counts.groupFor(dispatch.extent.count, false);
      return kernel.bind([
        { buffer: params.buffer, offset: offsets[i], size: offsets[i + 1] - offsets[i] },
        ...bindings.map(({ block, start, end }) => ({ buffer: block.buffer, offset: start, size: end - start })),
      ]);
    });
    if (this.#options.status) this.#readyTracking();
  }

  #readyTracking(): Tracking {
    if (this.#tracking) return this.#tracking;
    this.#tracking = new Tracking(this.#context, this.#tables, this.#options);
    for (const block of this.#tracking.blocks) this.#blocks.add(block);
    return this.#tracking;
  }

  /** If a run with this count can have faults, marks what it writes. Tells whether it can have or mend any. */
  #suspectWrites(count: Count): boolean {
    const { ledger } = this.#context;
    const { reads, writes, faults } = this.#options;
    const canFault = this.#plan.canFault || faults || typeof count === "object";
    if (!canFault && !reads.some(({ block }) => ledger.isSuspect(block))) {
      return writes.some(({ block }) => ledger.isSuspect(block));
    }
    for (const { block } of writes) ledger.suspect(block);
    return true;
  }

  #encodePass(encoder: GPUCommandEncoder, count: Count, tracksFaults: boolean): void {
    const pass = encoder.beginComputePass({ label: "samebits" });
    this.#encode(pass, count, tracksFaults);
    pass.end();
  }

  #encode(pass: GPUComputePassEncoder, count: Count, tracksFaults: boolean): void {
    const { capacity } = this.#options;
    const setsCount = count !== undefined && count !== capacity;
    const tracking = tracksFaults ? this.#readyTracking() : undefined;
    if (setsCount) this.#context.counts.set(pass, count);
    this.#encodeLaunches(pass, typeof count === "number" ? count : undefined, setsCount);
    tracking?.encode(pass, setsCount);
  }

  /** A count that the host knows saves the workgroups past it. */
  #encodeLaunches(pass: GPUComputePassEncoder, knownCount: number | undefined, countIsSet: boolean): void {
    const { counts, maxGroups } = this.#context;
    let boundCount: GPUBindGroup | undefined;
    for (const [i, { dispatch, kernel }] of this.#launches.entries()) {
      if (dispatch.takes?.(knownCount ?? this.#options.capacity) === false) continue;
      const { rows, count } = dispatch.extent;
      const groups = dispatch.groups(count === "run" ? Math.min(rows, knownCount ?? rows) : rows);
      if (groups === 0) continue;

      const countGroup = counts.groupFor(count, countIsSet);
      pass.setPipeline(kernel.pipeline);
      pass.setBindGroup(0, this.#groups[i]);
      if (countGroup !== boundCount) pass.setBindGroup(1, countGroup);
      boundCount = countGroup;
      dispatchInRows(pass, groups, maxGroups);
    }
  }
}
