import { ignore } from "@samebits/core";
import { type BindingSupplies, SINK_BYTES } from "./bindings.ts";
import { Counts } from "./counts.ts";
import { Health } from "./health.ts";
import { Ledger } from "./ledger.ts";
import { type GpuBlock, Memory } from "./memory.ts";
import { type Kernel, Pipelines, READ_ONLY, WRITABLE } from "./pipelines.ts";
import trackFaults from "./track-faults.wgsl";

/** One device and everything that is kept for it. */
export class Context implements BindingSupplies {
  readonly device: GPUDevice;
  readonly health: Health;
  readonly memory: Memory;
  readonly ledger: Ledger;
  readonly pipelines: Pipelines;
  readonly maxGroups: number;
  readonly maxBindingBytes: number;
  /** `Run` in records.wgsl. Runs never interleave, so they all share it. */
  readonly run: GpuBlock;
  readonly zeros: GpuBlock;
  readonly sink: GpuBlock;
  readonly trackFaults: Kernel;
  counts!: Counts;

  constructor(device: GPUDevice) {
    this.device = device;
    this.health = new Health(device);
    this.memory = new Memory(device, this.health);
    this.ledger = new Ledger(device.queue, this.memory);
    this.pipelines = new Pipelines(device, this.health);
    this.maxGroups = device.limits.maxComputeWorkgroupsPerDimension;
    this.maxBindingBytes = device.limits.maxStorageBufferBindingSize;
    // Nothing is pooled yet, so these are new buffers, which hold zeros.
    this.run = this.memory.allocate(4);
    this.zeros = this.memory.allocate(4);
    this.sink = this.memory.allocate(SINK_BYTES);
    this.trackFaults = this.pipelines.plain(trackFaults, [READ_ONLY, WRITABLE, WRITABLE, WRITABLE]);
    const guarded = this.health.guard(() => {
      this.counts = new Counts(this.memory, this.pipelines, this.ledger, this.run);
    });
    // A failure here shows in the first call.
    guarded.catch(ignore);
  }

  /** For a block that may have faults. */
  release(block: GpuBlock): void {
    if (!this.health.failure) this.ledger.forget(block);
    this.memory.release(block);
  }

  submit(record: (encoder: GPUCommandEncoder) => void): void {
    const encoder = this.device.createCommandEncoder();
    record(encoder);
    this.device.queue.submit([encoder.finish()]);
  }
}
