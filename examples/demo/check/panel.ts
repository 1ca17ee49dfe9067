import type { Comparison } from "@samebits/conformance/bench";
import { byId, say } from "../dom.ts";
import type { Exclusively } from "../points/viewer.ts";
import { chartOf } from "./chart.ts";
import type { Report } from "./worker.ts";

const button = byId<HTMLButtonElement>("run-check");
const progress = byId<HTMLProgressElement>("check-progress");
const link = byId<HTMLAnchorElement>("receipt");

function show(comparison: Comparison, machine: string[]): void {
  const cases = Object.values(comparison.receipts).flatMap(({ cases }) => cases);
  const verdict = comparison.passed
    ? `Passed: ${cases.length} cases and every timed output had the reference's bits.`
    : "Failed: some results differ from the reference. The receipt names them.";
  say("check-status", [verdict, ...machine].join("\n"), !comparison.passed);
  byId("chart").replaceChildren(chartOf(comparison));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([JSON.stringify(comparison, null, 2)], { type: "application/json" }));
  link.hidden = false;
}

function setRunning(running: boolean): void {
  button.disabled = running;
  progress.hidden = !running;
}

async function check(): Promise<void> {
  setRunning(true);
  link.hidden = true;
  byId("chart").replaceChildren();
  const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
  const outcome = await new Promise<Exclude<Report, { progress: object }>>((resolve) => {
    worker.onerror = ({ message }) => resolve({ error: message ?? "The worker did not start." });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (!("progress" in data)) return resolve(data);
      const { label, done, total } = data.progress;
      progress.value = done / total;
      say("check-status", `${label}: ${done} of ${total}`);
    };
  });
  worker.terminate();
  setRunning(false);
  if ("error" in outcome) say("check-status", outcome.error, true);
  else show(outcome.comparison, outcome.machine);
}

export function offerCheck(exclusively: Exclusively): void {
  button.onclick = () => exclusively(check);
}
