// Tests the runtime's own two kernels, which set a run's count and pass its faults on.
import {
  bytesIn,
  bytesOf,
  ComputeError,
  ELEMENTS,
  FAULT,
  operandAt,
  type RunCount,
  rowsOf,
  Started,
} from "@samebits/core";
import { faultsIn } from "../runtime/ledger.ts";
import { type GpuBlock, wordsOf } from "../runtime/memory.ts";
import { Plan } from "../runtime/plan.ts";
import { GpuProgram, UNTRACKED } from "../runtime/program.ts";
import type { TrackedOptions } from "../runtime/tracking.ts";
import { PORTABLE } from "../tuning.ts";
import type { Bench } from "./miniature.ts";

/** Its four bytes differ, since each travels apart. */
const LARGE_COUNT = 0x01020304;
const LATER_ROWS_AT = 2 * LARGE_COUNT;

/** The faults that some bytes must be left with. */
const EXPECTED: readonly [byte: number, faults: number][] = [
  [2, 0],
  [3, FAULT.index],
  [8, 0],
  [10, FAULT.index],
  [LARGE_COUNT - 1, FAULT.index],
  [LARGE_COUNT, 0],
  [LATER_ROWS_AT + 4, FAULT.edges],
  [LATER_ROWS_AT + 5, FAULT.count],
  [LATER_ROWS_AT + 6, FAULT.index],
];

/** Programs without steps touch only the records, so `block` need not be as long as its operands say. */
function startRuns({ context, transfers }: Bench, block: GpuBlock, words: GpuBlock, started: Started): void {
  const run = (options: Partial<TrackedOptions>, count?: RunCount<GpuBlock>): void => {
    const program = new GpuProgram(context, new Plan(context.memory, PORTABLE), [], { ...UNTRACKED, ...options });
    started.add(program.runOnce(count));
  };
  const [status, three, ninetyNine] = [0, 1, 2].map((i) => rowsOf(wordsOf(words), i, 1));
  const rows = operandAt(block, 0, ELEMENTS.u8, LARGE_COUNT + 1, 1, "run");
  const laterRows = operandAt(block, LATER_ROWS_AT, ELEMENTS.u8, 5, 1, "run");
  started.add(transfers.upload(wordsOf(words), bytesOf(Uint32Array.of(0, 3, 99))));

  run({ capacity: rows.rows, writes: [rows], faults: FAULT.index }, LARGE_COUNT);
  run({ capacity: rows.rows, writes: [rows] }, three);
  // As a kernel would raise it.
  started.add(transfers.upload(wordsOf(context.run), bytesOf(Uint32Array.of(FAULT.edges))));
  context.ledger.suspect(words);
  run({ writes: [ninetyNine] });
  run({ capacity: laterRows.rows, writes: [laterRows], status }, ninetyNine);
  run({ capacity: 2, writes: [bytesIn(laterRows, 5, 1)] }, three);
  run({ reads: [bytesIn(rows, 3, 1)], writes: [bytesIn(laterRows, 6, 1)], status });
  run({ writes: [bytesIn(rows, 8, 2)] });
}

/** Rejects with DEVICE_FAULTY unless they work. */
export async function testBookkeeping(bench: Bench): Promise<void> {
  const { context, transfers } = bench;
  await Promise.all([context.counts.kernel.compile(), context.trackFaults.compile()]);
  const [block, words] = [context.memory.allocate(0), context.memory.allocate(12)];
  const started = new Started();
  try {
    startRuns(bench, block, words, started);
    const recordAt = context.ledger.recordOf(block);
    const [record, status] = [new Uint32Array(recordAt.rows), new Uint32Array(1)];
    started.add(transfers.download(recordAt, bytesOf(record)));
    started.add(transfers.download(wordsOf(words), bytesOf(status)));
    await started.finish();
    const faultsAt = (byteOffset: number): number => faultsIn(record, { block, byteOffset, byteLength: 1 });
    if (status[0] !== FAULT.edges || EXPECTED.some(([byte, faults]) => faultsAt(byte) !== faults)) {
      throw new ComputeError("DEVICE_FAULTY", "its result was wrong");
    }
  } finally {
    context.release(block);
    context.release(words);
  }
}
