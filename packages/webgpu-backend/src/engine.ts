import {
  andThen,
  type ComputeError,
  disposedError,
  type Engine,
  type GpuAccess,
  ignore,
  type MaybePromise,
  type Program,
  type ProgramOptions,
  type TypedArray,
} from "@samebits/core";
import { type GpuStep, planStep } from "./planners.ts";
import { Context } from "./runtime/context.ts";
import type { GpuBlock, GpuRegion } from "./runtime/memory.ts";
import { Plan } from "./runtime/plan.ts";
import { GpuProgram } from "./runtime/program.ts";
import { SparePrograms } from "./runtime/spare-programs.ts";
import { Transfers } from "./runtime/transfers.ts";
import { probesFor } from "./self-test/probes.ts";
import { Vetting } from "./self-test/vetting.ts";
import { type SizedStep, sizeStep } from "./sizing.ts";
import { type SortSize, TRANSFER, type Tuning, tuningFor, type Variant } from "./tuning.ts";

export class GpuEngine implements Engine<GpuBlock> {
  readonly keepsOrder = true;
  readonly maxBytes: number;
  readonly gpu: GpuAccess<GpuBlock>;
  /** By the size of the sort, which is the only thing that they differ in. */
  tunings: Record<SortSize, Tuning>;
  readonly #context: Context;
  readonly #transfers: Transfers;
  readonly #vetting: Vetting;
  readonly #spares = new SparePrograms();
  readonly #ownsDevice: boolean;

  constructor(device: GPUDevice, ownsDevice: boolean, variant: Variant = {}) {
    const context = new Context(device);
    const limits = {
      threads: Math.min(device.limits.maxComputeInvocationsPerWorkgroup, device.limits.maxComputeWorkgroupSizeX),
      workgroupBytes: device.limits.maxComputeWorkgroupStorageSize,
      lanes: device.adapterInfo?.subgroupMaxSize || Number.POSITIVE_INFINITY,
    };
    const [merged, small, large] = (["merged", "small", "large"] as const).map((size) =>
      tuningFor(limits, size, variant),
    );
    this.tunings = { merged, small, large };
    this.maxBytes = context.memory.maxBytes;
    this.#context = context;
    this.#ownsDevice = ownsDevice;
    this.#transfers = new Transfers(context);
    this.#vetting = new Vetting(this, (tuning, repairs) => this.#trialEngine(tuning, repairs));
    this.gpu = {
      device,
      wrap: (buffer, byteOffset, byteLength) => ({ block: context.memory.borrow(buffer), byteOffset, byteLength }),
      expose({ block, byteOffset }) {
        block.recyclable = false;
        return { buffer: block.buffer, byteOffset };
      },
      readyCount(region) {
        if (context.health.failure || context.counts.hasWindowOn(region)) return;
        // If the buffer is unusable, so is every call on it, and those report it.
        context.health.guard(() => context.counts.windowOn(region)).catch(ignore);
      },
    };
  }

  /** Why the device can no longer be used. */
  get failure(): ComputeError | undefined {
    return this.#context.health.failure;
  }

  /** The files of the kernels that have been compiled. */
  get sources(): string[] {
    return this.#context.pipelines.sources;
  }

  /** Rejects if the device scans or sorts wrongly, which are the faults that drivers are known for. */
  async vet(): Promise<void> {
    const probes = ["sum", "sortPairs"] as const;
    await Promise.all(probes.map((name) => this.#vetting.tuningFor(name, this.tunings.small)));
  }

  pieceBytes(): number {
    return Math.min(TRANSFER.pieceBytes, this.maxBytes);
  }

  allocate(byteLength: number): GpuBlock {
    return this.#context.memory.allocate(byteLength);
  }

  release(block: GpuBlock): void {
    this.#context.memory.release(block);
  }

  write(target: GpuRegion, source: TypedArray): Promise<void> {
    return this.#transfers.write(target, source);
  }

  read(source: GpuRegion, target: TypedArray): Promise<void> {
    return this.#transfers.read(source, target);
  }

  prepare(steps: readonly GpuStep[], options: ProgramOptions<GpuBlock>): MaybePromise<Program<GpuBlock>> {
    this.#context.health.check();
    const key = JSON.stringify([steps, options]);
    return (
      this.#spares.take(key) ??
      andThen(this.#vetAndBuild(steps, options), (program) => {
        program.onSpare = () => this.#spares.keep(key, program);
        return program;
      })
    );
  }

  dispose(): void {
    this.#context.health.fail(disposedError());
    this.#context.memory.dispose();
    if (this.#ownsDevice) this.#context.device.destroy();
  }

  #vetAndBuild(steps: readonly GpuStep[], options: ProgramOptions<GpuBlock>): MaybePromise<GpuProgram> {
    const sized = steps.flatMap((step) => sizeStep(step, options.kept === true));
    const verdicts = sized.map(({ step, size }) => {
      const wanted = this.tunings[size];
      return [wanted, ...probesFor(step).map((name) => this.#vetting.tuningFor(name, wanted))];
    });
    const build = (vetted: Tuning[][]): MaybePromise<GpuProgram> =>
      this.#build(sized, options, (i) => vetted[i].find((tuning) => tuning.portable) ?? (vetted[i].at(-1) as Tuning));
    if (verdicts.flat().every((verdict) => !(verdict instanceof Promise))) return build(verdicts as Tuning[][]);
    return Promise.all(verdicts.map((ofStep) => Promise.all(ofStep))).then(build);
  }

  #build(
    steps: readonly Omit<SizedStep, "size">[],
    options: ProgramOptions<GpuBlock>,
    tuningOf: (step: number) => Tuning,
    repairs?: GpuRegion,
  ): MaybePromise<GpuProgram> {
    const plan = new Plan(this.#context.memory, this.tunings.small);
    const fail = (error: unknown): never => {
      plan.release();
      throw error;
    };
    try {
      plan.repairs = repairs;
      for (const [i, { step, takes }] of steps.entries()) {
        plan.takes = takes;
        plan.tuning = tuningOf(i);
        planStep(plan, step);
      }
      const program = new GpuProgram(this.#context, plan, options);
      const compiling = program.compiled();
      return compiling ? compiling.then(() => program, fail) : program;
    } catch (error) {
      return fail(error);
    }
  }

  #trialEngine(tuning: Tuning, repairs: GpuRegion): Engine<GpuBlock> {
    return {
      keepsOrder: this.keepsOrder,
      maxBytes: this.maxBytes,
      pieceBytes: () => this.pieceBytes(),
      allocate: (byteLength) => this.allocate(byteLength),
      release: (block) => this.release(block),
      write: (target, source) => this.write(target, source),
      read: (source, target) => this.read(source, target),
      prepare: (steps, options) =>
        this.#build(
          steps.map((step) => ({ step })),
          options,
          () => tuning,
          repairs,
        ),
    };
  }
}
