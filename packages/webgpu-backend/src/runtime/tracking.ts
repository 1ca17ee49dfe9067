// The dispatches that end a run which may have faults, and pass them on. Twin: track-faults.wgsl.
import { FAULT, type ProgramOptions } from "@samebits/core";
import type { GpuOperand } from "./accessors.ts";
import type { Context } from "./context.ts";
import type { CountSource } from "./counts.ts";
import { BINDING_ALIGNMENT, roundDown } from "./flags.ts";
import { RECORD_BYTES, recordedRange } from "./ledger.ts";
import type { GpuBlock } from "./memory.ts";
import type { Tables } from "./tables.ts";

export interface TrackedOptions extends ProgramOptions<GpuBlock> {
  /** Faults that every run has, whatever its kernels find. */
  readonly faults?: number;
}

/** One dispatch. It can reach one page of records and one count, which is enough for most programs. */
interface Task {
  readonly page: GpuBlock;
  count: CountSource;
  /** The fields of each `Use`. */
  readonly uses: number[][];
}

function useOf(operand: GpuOperand, record: GpuOperand, isWritten: boolean): number[] {
  const { rows, width, element, count, byteOffset, byteLength } = operand;
  const [start, end] = recordedRange(operand);
  const index = record.byteOffset / RECORD_BYTES;
  // A range that a record cannot tell from others is never mended.
  if (end !== byteOffset + byteLength) return [index, start, 1, end - start, 0, 1, Number(isWritten)];
  const isCounted = count !== undefined;
  return [index, start, rows, width * element.bytes, Number(isCounted), Number(!isWritten), Number(isWritten)];
}

function tasksFor({ ledger, zeros }: Context, { reads, writes }: ProgramOptions<GpuBlock>): Task[] {
  const tasks: Task[] = [];
  for (const [i, operand] of [...reads, ...writes].entries()) {
    const record = ledger.recordOf(operand.block);
    const count = operand.count ?? tasks.at(-1)?.count;
    let task = tasks.at(-1);
    if (task?.page !== record.block || (task.count ?? count) !== count) {
      task = { page: record.block, count, uses: [] };
      tasks.push(task);
    }
    task.count = count;
    task.uses.push(useOf(operand, record, i >= reads.length));
  }
  // Even a run without arrays must leave no faults behind for the next.
  return tasks.length > 0 ? tasks : [{ page: ledger.recordOf(zeros).block, count: undefined, uses: [] }];
}

export class Tracking {
  /** All that it binds. */
  readonly blocks: GpuBlock[] = [];
  readonly #context: Context;
  readonly #dispatches: { readonly group: GPUBindGroup; readonly count: CountSource }[];

  constructor(context: Context, tables: Tables, options: TrackedOptions) {
    this.#context = context;
    const status = options.status ?? { block: context.sink, byteOffset: 0 };
    const statusStart = roundDown(status.byteOffset, BINDING_ALIGNMENT);
    const statusAt = (status.byteOffset - statusStart) / 4;
    const tasks = tasksFor(context, options);
    this.#dispatches = tasks.map(({ page, count, uses }, i) => {
      const isLast = Number(i === tasks.length - 1);
      const header = [options.faults ?? 0, options.capacity, FAULT.count, statusAt, isLast, uses.length];
      const table = tables.add(Uint32Array.from([...header, ...uses.flat()]));
      this.blocks.push(table, page, status.block);
      context.counts.groupFor(count, false);
      const group = context.trackFaults.bind([
        { buffer: table.buffer },
        { buffer: page.buffer },
        { buffer: context.run.buffer },
        { buffer: status.block.buffer, offset: statusStart, size: 4 * (statusAt + 1) },
      ]);
      return { group, count };
    });
  }

  encode(pass: GPUComputePassEncoder, countIsSet: boolean): void {
    const { trackFaults, counts } = this.#context;
    pass.setPipeline(trackFaults.pipeline);
    for (const { group, count } of this.#dispatches) {
      pass.setBindGroup(0, group);
      pass.setBindGroup(1, counts.groupFor(count, countIsSet));
      pass.dispatchWorkgroups(1);
    }
  }
}
