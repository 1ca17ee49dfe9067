import { ignore } from "@samebits/core";
import { Counts } from "./counts.ts";
import { Health } from "./health.ts";
import { Memory } from "./memory.ts";
import { Pipelines } from "./pipelines.ts";

/** One device and everything that is kept for it. */
export class Context {
  readonly device: GPUDevice;
  readonly health: Health;
  readonly memory: Memory;
  readonly maxGroups: number;
  readonly maxBindingBytes: number;
  pipelines!: Pipelines;
  counts!: Counts;

  constructor(device: GPUDevice) {
    this.device = device;
    this.health = new Health(device);
    this.memory = new Memory(device, this.health);
    this.maxGroups = device.limits.maxComputeWorkgroupsPerDimension;
    this.maxBindingBytes = device.limits.maxStorageBufferBindingSize;
    // A failure here shows in the first call, which uses these.
    this.health
      .guard(() => {
        this.pipelines = new Pipelines(device, this.health);
        this.counts = new Counts(device, this.memory, this.pipelines);
      })
      .catch(ignore);
  }

  submit(record: (encoder: GPUCommandEncoder) => void): void {
    const encoder = this.device.createCommandEncoder();
    record(encoder);
    this.device.queue.submit([encoder.finish()]);
  }
}
