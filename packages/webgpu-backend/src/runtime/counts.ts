// Brings a run's count to the kernels without creating anything while recording. Twin: set-count.wgsl.
import { ELEMENTS, operandAt, type RunCount } from "@samebits/core";
import type { GpuOperand } from "./accessors.ts";
import { BINDING_ALIGNMENT, roundDown } from "./flags.ts";
import { type Ledger, RECORD_BYTES, recordedRange } from "./ledger.ts";
import type { GpuBlock, Memory } from "./memory.ts";
import { type Kernel, type Pipelines, READ_ONLY, UNIFORM, WRITABLE } from "./pipelines.ts";
import setCount from "./set-count.wgsl";

const BYTE_VALUES = 256;
const BYTE_ARGUMENTS = 5;
/** Sized for the drivers that pad every uniform to a vector. */
const UNIFORM_BYTES = 16;

/** What a dispatch's extent is cut by. */
export type CountSource = GpuOperand["count"];

export class Counts {
  readonly kernel: Kernel;
  /** 0 to 255, then the largest count, each at its own binding offset. */
  readonly #table: GpuBlock;
  readonly #pipelines: Pipelines;
  readonly #ledger: Ledger;
  readonly #run: GpuBlock;
  /** Runs never interleave, so one word serves them all. */
  readonly #runCount: GpuBlock;
  readonly #unlimited: GPUBindGroup;
  readonly #limited: GPUBindGroup;
  readonly #forNumbers: GPUBindGroup;
  readonly #wordGroups = new WeakMap<GpuBlock, GPUBindGroup>();
  /** By their offsets. They bind the record of their block too, and last as long as it does. */
  readonly #windows = new WeakMap<GpuBlock, { record: GpuOperand; groups: Map<number, GPUBindGroup> }>();

  constructor(memory: Memory, pipelines: Pipelines, ledger: Ledger, run: GpuBlock) {
    this.#pipelines = pipelines;
    this.#ledger = ledger;
    this.#run = run;
    const bytes = Array(BYTE_ARGUMENTS).fill({ ...UNIFORM, hasDynamicOffset: true });
    this.kernel = pipelines.plain(setCount, [...bytes, READ_ONLY, READ_ONLY, WRITABLE, WRITABLE]);

    const slotWords = BINDING_ALIGNMENT / 4;
    const words = new Uint32Array((BYTE_VALUES + 1) * slotWords);
    for (let value = 0; value <= BYTE_VALUES; value++) words[value * slotWords] = value < BYTE_VALUES ? value : -1;
    this.#table = memory.allocate(words.byteLength);
    pipelines.device.queue.writeBuffer(this.#table.buffer, 0, words);

    this.#runCount = memory.allocate(UNIFORM_BYTES);
    this.#limited = this.#bindCount(this.#runCount, 0);
    this.#unlimited = this.#bindCount(this.#table, BYTE_VALUES * BINDING_ALIGNMENT);
    this.#forNumbers = this.#bindWindow(this.#table, 0, operandAt(this.#table, 0, ELEMENTS.u32, 0));
  }

  /** Group 1 of a kernel. `isSet` says that `set` has started this run. A word's group is made once. */
  groupFor(source: CountSource, isSet: boolean): GPUBindGroup {
    if (typeof source !== "object") return source === "run" && isSet ? this.#limited : this.#unlimited;
    const group = this.#wordGroups.get(source.block) ?? this.#bindCount(source.block, 0);
    this.#wordGroups.set(source.block, group);
    return group;
  }

  /** What `set` needs for a word, which is made once. */
  windowOn({ block, byteOffset }: GpuOperand): GPUBindGroup {
    const record = this.#ledger.recordOf(block);
    const known = this.#windows.get(block);
    const groups = known?.record === record ? known.groups : new Map<number, GPUBindGroup>();
    const offset = roundDown(byteOffset, BINDING_ALIGNMENT);
    const group = groups.get(offset) ?? this.#bindWindow(block, offset, record);
    this.#windows.set(block, { record, groups: groups.set(offset, group) });
    return group;
  }

  set(pass: GPUComputePassEncoder, count: NonNullable<RunCount<GpuBlock>>): void {
    const isNumber = typeof count === "number";
    const number = isNumber ? count : recordedRange(count)[0];
    const source = isNumber ? 0 : 1 + (count.byteOffset % BINDING_ALIGNMENT) / 4;
    const bytes = [number & 255, (number >>> 8) & 255, (number >>> 16) & 255, number >>> 24, source];
    const offsets = bytes.map((byte) => byte * BINDING_ALIGNMENT);
    pass.setPipeline(this.kernel.pipeline);
    pass.setBindGroup(0, isNumber ? this.#forNumbers : this.windowOn(count), offsets);
    pass.setBindGroup(1, this.#unlimited);
    pass.dispatchWorkgroups(1);
  }

  #bindCount({ buffer }: GpuBlock, offset: number): GPUBindGroup {
    const { device, countLayout } = this.#pipelines;
    const resource = { buffer, offset, size: UNIFORM_BYTES };
    return device.createBindGroup({ layout: countLayout, entries: [{ binding: 0, resource }] });
  }

  #bindWindow({ buffer, size }: GpuBlock, offset: number, record: GpuOperand): GPUBindGroup {
    return this.kernel.bind([
      ...Array(BYTE_ARGUMENTS).fill({ buffer: this.#table.buffer, size: UNIFORM_BYTES }),
      { buffer, offset, size: Math.min(BINDING_ALIGNMENT, roundDown(size - offset, 4)) },
      { buffer: record.block.buffer, offset: record.byteOffset, size: RECORD_BYTES },
      { buffer: this.#run.buffer },
      { buffer: this.#runCount.buffer },
    ]);
  }
}
