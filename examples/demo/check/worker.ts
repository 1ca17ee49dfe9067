// The reference is plain JavaScript, and would freeze the page.
import { type Comparison, compareBackends } from "../../../src/bench/index.ts";
import { describeMachine, openBackends } from "../../../src/cli/backends.ts";

export type Report =
  | { progress: { label: string; done: number; total: number } }
  | { comparison: Comparison; machine: string[] }
  | { error: string };

const report = (message: Report): void => postMessage(message);

try {
  const machine = await openBackends();
  const comparison = await compareBackends(machine.backends, { onProgress: (progress) => report({ progress }) });
  report({ comparison, machine: describeMachine(machine) });
} catch (error) {
  report({ error: String(error) });
}
