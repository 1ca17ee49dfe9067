// The reference is plain JavaScript, and would freeze the page.
import { type Comparison, compareBackends, describeMachine, openBackends } from "@samebits/conformance/bench";
import { createCompute } from "samebits";

export type Report =
  | { progress: { label: string; done: number; total: number } }
  | { comparison: Comparison; machine: string[] }
  | { error: string };

const report = (message: Report): void => postMessage(message);

try {
  const machine = await openBackends(createCompute);
  const comparison = await compareBackends(machine.backends, { onProgress: (progress) => report({ progress }) });
  report({ comparison, machine: describeMachine(machine) });
} catch (error) {
  report({ error: String(error) });
}
