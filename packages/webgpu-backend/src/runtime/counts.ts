// Brings a run's count to the kernels without creating anything while recording. See set-count.wgsl.
import { FAULT, type RunCount } from "@samebits/core";
import { write } from "./bindings.ts";
import { BINDING_ALIGNMENT, roundDown } from "./flags.ts";
import type { GpuBlock, GpuRegion, Memory } from "./memory.ts";
import type { Pipelines } from "./pipelines.ts";
import type { Dispatch } from "./plan.ts";
import setCount from "./set-count.wgsl";

const BYTE_VALUES = 256;
const DYNAMIC_BINDINGS = 5;
/** Sized for the drivers that pad every uniform to a vector. */
const UNIFORM_BYTES = 16;

export function setCountDispatch(count: GpuRegion, status: GpuRegion | undefined, capacity: number): Dispatch {
  return {
    label: "set count",
    sources: [setCount],
    constants: { THREADS: 1, FAULT_COUNT: FAULT.count },
    arrays: { count: write(count), status: write(status) },
    extent: { capacity },
    groups: () => 1,
  };
}

export class Counts {
  /** Group 1 of the kernel that sets the count. */
  readonly sourceLayout: GPUBindGroupLayout;
  /** Group 1 of a kernel that uses its whole capacity. */
  readonly unlimited: GPUBindGroup;
  readonly #device: GPUDevice;
  readonly #countLayout: GPUBindGroupLayout;
  /** 0 to 255, then the largest count, each at its own binding offset. */
  readonly #table: GpuBlock;
  readonly #windows = new WeakMap<GpuBlock, Map<number, GPUBindGroup>>();

  constructor(device: GPUDevice, memory: Memory, pipelines: Pipelines) {
    this.#device = device;
    this.#countLayout = pipelines.countLayout;
    const digit = { type: "uniform", hasDynamicOffset: true } as const;
    this.sourceLayout = pipelines.layoutOf([...Array(DYNAMIC_BINDINGS).fill(digit), { type: "read-only-storage" }]);

    const slotWords = BINDING_ALIGNMENT / 4;
    const words = new Uint32Array((BYTE_VALUES + 1) * slotWords);
    for (let value = 0; value <= BYTE_VALUES; value++) words[value * slotWords] = value < BYTE_VALUES ? value : -1;
    this.#table = memory.allocate(words.byteLength);
    device.queue.writeBuffer(this.#table.buffer, 0, words);
    this.unlimited = this.groupFor({ block: this.#table, byteOffset: BYTE_VALUES * BINDING_ALIGNMENT, byteLength: 4 });
    this.windowOn(this.#zero);
  }

  get #zero(): GpuRegion {
    return { block: this.#table, byteOffset: 0, byteLength: 4 };
  }

  /** Group 1 of a kernel whose count is this word, at a binding offset. */
  groupFor({ block, byteOffset }: GpuRegion): GPUBindGroup {
    const resource = { buffer: block.buffer, offset: byteOffset, size: UNIFORM_BYTES };
    return this.#device.createBindGroup({ layout: this.#countLayout, entries: [{ binding: 0, resource }] });
  }

  hasWindowOn({ block, byteOffset }: GpuRegion): boolean {
    return this.#windows.get(block)?.has(roundDown(byteOffset, BINDING_ALIGNMENT)) ?? false;
  }

  windowOn({ block, byteOffset }: GpuRegion): GPUBindGroup {
    const offset = roundDown(byteOffset, BINDING_ALIGNMENT);
    const windows = this.#windows.get(block) ?? new Map<number, GPUBindGroup>();
    let group = windows.get(offset);
    if (!group) {
      const digits = Array(DYNAMIC_BINDINGS).fill({ buffer: this.#table.buffer, size: UNIFORM_BYTES });
      const window = {
        buffer: block.buffer,
        offset,
        size: Math.min(BINDING_ALIGNMENT, roundDown(block.size - offset, 4)),
      };
      const entries = [...digits, window].map((resource, binding) => ({ binding, resource }));
      group = this.#device.createBindGroup({ layout: this.sourceLayout, entries });
      this.#windows.set(block, windows.set(offset, group));
    }
    return group;
  }

  /** Binds group 1 of the kernel that sets the count. */
  bindSource(pass: GPUComputePassEncoder, count: NonNullable<RunCount<GpuBlock>>): void {
    const [number, word] = typeof count === "number" ? [count, this.#zero] : [0, count];
    const slots = [number & 255, (number >>> 8) & 255, (number >>> 16) & 255, number >>> 24];
    slots.push((word.byteOffset % BINDING_ALIGNMENT) / 4);
    pass.setBindGroup(
      1,
      this.windowOn(word),
      slots.map((slot) => slot * BINDING_ALIGNMENT),
    );
  }
}
