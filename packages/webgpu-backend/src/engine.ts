import {
  andThen,
  bytesIn,
  bytesOf,
  type ComputeError,
  disposedError,
  ELEMENTS,
  type Engine,
  FAULT,
  type GpuAccess,
  ignore,
  type KnownAnswers,
  type MaybePromise,
  operandAt,
  type Program,
  type ProgramOptions,
  Started,
  type TypedArray,
} from "@samebits/core";
import { Builder } from "./builder.ts";
import type { GpuStep } from "./planners.ts";
import type { GpuOperand } from "./runtime/accessors.ts";
import { Context } from "./runtime/context.ts";
import { limitsOf } from "./runtime/device.ts";
import type { GpuBlock } from "./runtime/memory.ts";
import { SparePrograms } from "./runtime/spare-programs.ts";
import { detached, stepKey } from "./runtime/step-parts.ts";
import { canDownload, canUpload, Transfers } from "./runtime/transfers.ts";
import { SelfTests } from "./self-test/self-tests.ts";
import { vet } from "./self-test/vet.ts";
import { TRANSFER, type Tuning, tuningFor, type Variant } from "./tuning.ts";

export class GpuEngine implements Engine<GpuBlock> {
  readonly keepsOrder = true;
  readonly serial = false;
  readonly maxBytes: number;
  readonly gpu: GpuAccess<GpuBlock>;
  readonly #context: Context;
  readonly #transfers: Transfers;
  readonly #selfTests: SelfTests;
  readonly #builder: Builder;
  readonly #spares = new SparePrograms();
  readonly #ownsDevice: boolean;

  constructor(device: GPUDevice, ownsDevice: boolean, knownAnswers: KnownAnswers, variant: Variant = {}) {
    const context = new Context(device);
    this.maxBytes = context.memory.maxBytes;
    this.#context = context;
    this.#ownsDevice = ownsDevice;
    this.#transfers = new Transfers(context);
    this.#selfTests = new SelfTests({ context, transfers: this.#transfers, knownAnswers });
    this.#builder = new Builder(context, this.#selfTests, tuningFor(limitsOf(device), variant));
    this.gpu = {
      device,
      borrow: (buffer) => context.memory.borrow(buffer),
      expose(block) {
        block.recyclable = false;
        return block.buffer;
      },
      readyCount(word) {
        if (context.health.failure) return;
        // If the buffer is unusable, so is every call on it, and those report it.
        context.health.guard(() => context.counts.windowOn(word)).catch(ignore);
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

  /** What each step tries first. Tests set it. */
  get tuning(): Tuning {
    return this.#builder.tuning;
  }

  set tuning(tuning: Tuning) {
    this.#builder.tuning = tuning;
  }

  /** Rejects if the device is not fit to be given resident arrays. */
  vet(): Promise<void> {
    return vet(this);
  }

  pieceBytes(): number {
    return Math.min(TRANSFER.pieceBytes, this.maxBytes);
  }

  allocate(byteLength: number): GpuBlock {
    return this.#context.memory.allocate(byteLength);
  }

  release(block: GpuBlock): void {
    this.#context.release(block);
  }

  write(target: GpuOperand, source: TypedArray): MaybePromise<void> {
    const started = new Started();
    const bytes = bytesOf(source).subarray(0, target.byteLength);
    if (canUpload(target)) {
      started.add(this.#transfers.upload(target, bytes));
    } else {
      this.#withScratch(target.byteLength, (scratch) => {
        started.add(this.#transfers.upload(scratch, bytes));
        started.add(this.#copy(scratch, target));
      });
    }
    if (this.#context.ledger.isSuspect(target.block)) started.add(this.#setFaults(target, 0));
    return started.finish();
  }

  read(source: GpuOperand, target: TypedArray): Promise<void> {
    const bytes = bytesOf(target).subarray(0, source.byteLength);
    if (canDownload(source)) {
      return this.#transfers.download(source, bytes, { faultsOf: source, after: this.#selfTests.catchUp() });
    }
    return this.#withScratch(source.byteLength, (scratch) => {
      const after = this.#copy(source, scratch);
      return this.#transfers.download(scratch, bytes, { faultsOf: source, after });
    });
  }

  spoil(target: GpuOperand): void {
    const { ledger } = this.#context;
    // A device that has failed refuses every read anyway.
    if (this.failure) return;
    const spoilAll = (): void => {
      if (!this.failure && ledger.isSuspect(target.block)) ledger.setAll(target.block, FAULT.unwritten);
    };
    // Marking part of a block takes a submit, which may fail as the call did.
    ledger.suspect(target.block);
    this.#setFaults(target, FAULT.unwritten).catch(spoilAll).catch(ignore);
  }

  prepare(steps: readonly GpuStep[], options: ProgramOptions<GpuBlock>): MaybePromise<Program<GpuBlock>> {
    this.#context.health.check();
    const { capacity, reads, writes, status } = options;
    const key = stepKey([steps, capacity, reads, writes, status]);
    const spare = this.#spares.take(key);
    if (spare) return spare;
    const building = this.#builder.build(detached(steps), detached({ capacity, reads, writes, status }));
    return andThen(building, (program) => this.#spares.adopt(key, program));
  }

  dispose(): void {
    this.#context.health.fail(disposedError());
    this.#context.memory.dispose();
    if (this.#ownsDevice) this.#context.device.destroy();
  }

  /** The scratch can go as soon as `use` has queued its commands. */
  #withScratch<T>(byteLength: number, use: (scratch: GpuOperand) => T): T {
    const block = this.allocate(byteLength);
    try {
      return use(operandAt(block, 0, ELEMENTS.u8, byteLength));
    } finally {
      this.release(block);
    }
  }

  /** For what WebGPU's own copies cannot reach: odd bytes, and a caller's buffer that allows no copies. */
  async #copy(source: GpuOperand, target: GpuOperand): Promise<void> {
    await this.#builder.runNow([{ kind: "copy", source: bytesIn(source), target: bytesIn(target) }]);
    await this.#selfTests.catchUp();
  }

  /** Gives these bytes exactly these faults. */
  async #setFaults(target: GpuOperand, faults: number): Promise<void> {
    if (target.byteLength === target.block.byteLength) this.#context.ledger.setAll(target.block, faults);
    else await this.#builder.runNow([], { writes: [bytesIn(target)], faults });
  }
}
