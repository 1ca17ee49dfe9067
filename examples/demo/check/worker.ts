// The reference is plain JavaScript, and would freeze the page.
import {
  type Comparison,
  type ComparisonProgress,
  compareBackends,
  describeMachine,
  type Machine,
  openBackends,
} from "@samebits/conformance/bench";
import { createCompute } from "samebits";
import { messageOf } from "../dom.ts";

export type PageReceipt = Comparison & Pick<Machine, "unavailable">;
export type Outcome = { receipt: PageReceipt; machine: string[] } | { error: string };
export type Report = { progress: ComparisonProgress } | Outcome;

const report = (message: Report): void => postMessage(message);

try {
  const machine = await openBackends(createCompute);
  const { backends, unavailable } = machine;
  // Every later case would fail, which says nothing about this GPU's bits.
  backends.webgpu?.device?.lost.then(({ message, reason }) =>
    report({ error: `No verdict: the GPU was lost during the check (${message || reason}).` }),
  );
  const comparison = await compareBackends(backends, { onProgress: (progress) => report({ progress }) });
  report({ receipt: { ...comparison, unavailable }, machine: describeMachine(machine) });
} catch (error) {
  report({ error: `No verdict: ${messageOf(error)}` });
}
