import {
  ComputeError,
  type Engine,
  type GpuAccess,
  type MaybePromise,
  type Program,
  type ProgramOptions,
  type TypedArray,
  then,
} from "@samebits/core";
import { type GpuStep, planStep } from "./planners.ts";
import { Context } from "./runtime/context.ts";
import type { GpuBlock, GpuRegion } from "./runtime/memory.ts";
import { Plan } from "./runtime/plan.ts";
import { GpuProgram } from "./runtime/program.ts";
import { Transfers } from "./runtime/transfers.ts";
import { type Tuning, tuningFor, type Variant } from "./tuning.ts";

export class GpuEngine implements Engine<GpuBlock> {
  readonly name = "webgpu";
  readonly keepsOrder = true;
  readonly maxBytes: number;
  readonly gpu: GpuAccess<GpuBlock>;
  readonly #context: Context;
  readonly #transfers: Transfers;
  readonly #ownsDevice: boolean;
  tunings: Record<"small" | "large", Tuning>;
  variant: Variant;

  constructor(device: GPUDevice, ownsDevice: boolean, variant: Variant = {}) {
    const context = new Context(device);
    this.#context = context;
    this.#ownsDevice = ownsDevice;
    this.variant = variant;
    this.tunings = {
      small: tuningFor(device.limits, false, variant.ranking ?? "checked"),
      large: tuningFor(device.limits, true, variant.ranking ?? "checked"),
    };
    this.#transfers = new Transfers(context, this.tunings.large);
    this.maxBytes = context.memory.maxBytes;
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
        context.health.guard(() => context.counts.windowOn(region)).catch(() => {});
      },
    };
  }

  /** Why the device can no longer be used. */
  get failure(): ComputeError | undefined {
    return this.#context.health.failure;
  }

  pieceBytes(): number {
    return Math.min(this.tunings.large.transfer.pieceBytes, this.maxBytes);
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
    const plan = new Plan(this.#context.memory, this.tunings.small);
    try {
      for (const step of steps) {
        const size = step.kind === "radixSort" ? step.keys.byteLength / 4 : 0;
        plan.tuning = this.tunings[this.variant.tiles ?? (size > 1 << 19 ? "large" : "small")];
        planStep(plan, step);
      }
      const program = new GpuProgram(this.#context, plan, options);
      return then(program.compiled(), () => program);
    } catch (error) {
      plan.release();
      throw error;
    }
  }

  dispose(): void {
    this.#context.health.fail(new ComputeError("DISPOSED", "this Compute has been disposed"));
    this.#context.memory.dispose();
    if (this.#ownsDevice) this.#context.device.destroy();
  }
}
