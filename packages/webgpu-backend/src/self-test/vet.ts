import { type Block, ELEMENTS, type Engine, operandAt, type Step } from "@samebits/core";

/** Several tiles of the scan and of the sort. */
const ROWS = 5000;

/** Rejects if the device scans or sorts wrongly, which are the faults that drivers are known for. */
export async function vet<B extends Block>(engine: Engine<B>): Promise<void> {
  const operands = [ROWS, ROWS, ROWS, ROWS, 1].map((rows) =>
    operandAt(engine.allocate(4 * rows), 0, ELEMENTS.u32, rows),
  );
  const [keys, values, keysOut, valuesOut, total] = operands;
  // Preparing tests them. One radix pass is the cheapest sort that has workgroups rank keys by atomics.
  const steps: Step<typeof keys>[] = [
    { kind: "scan", op: "sum", wraps: true, inclusive: false, values, out: valuesOut, total },
    { kind: "radixSort", descending: false, lowBit: 0, highBit: 8, keys, values, keysOut, valuesOut },
  ];
  try {
    (await engine.prepare(steps, { capacity: 0, reads: [], writes: [] })).dispose();
  } finally {
    for (const { block } of operands) engine.release(block);
  }
}
