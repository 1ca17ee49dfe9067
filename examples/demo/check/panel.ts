import { byId, say } from "../dom.ts";
import type { Exclusively } from "../turns.ts";
import { chartOf } from "./chart.ts";
import type { Outcome, PageReceipt, Report } from "./worker.ts";

const runButton = byId<HTMLButtonElement>("run-check");
const cancelButton = byId<HTMLButtonElement>("cancel-check");
const progress = byId<HTMLProgressElement>("check-progress");
const link = byId<HTMLAnchorElement>("receipt");

/** A case also fails for an error or a time-out, so a failure is quoted and not summed up. */
function verdictOf({ passed, receipts, rows }: PageReceipt): string {
  const cases = Object.values(receipts).flatMap(({ cases }) => cases);
  if (passed) return `Passed: ${cases.length} cases and every timed output had the reference's bits.`;
  const problems = rows.flatMap(({ name, results }) =>
    Object.entries(results).flatMap(([backend, { problem }]) => (problem ? `${name} on ${backend}: ${problem}` : [])),
  );
  return `Failed. The receipt has every failure, and this is the first:\n${problems[0]}`;
}

function show(outcome: Outcome): void {
  if ("error" in outcome) {
    say("check-status", outcome.error, true);
    return;
  }
  const { receipt, machine } = outcome;
  say("check-status", [verdictOf(receipt), ...machine].join("\n"), !receipt.passed);
  byId("chart").replaceChildren(...chartOf(receipt));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([JSON.stringify(receipt, null, 2)], { type: "application/json" }));
  link.hidden = false;
}

function setRunning(running: boolean): void {
  const [shown, hidden] = running ? [cancelButton, runButton] : [runButton, cancelButton];
  const hadFocus = document.activeElement === hidden;
  hidden.hidden = true;
  shown.hidden = false;
  if (hadFocus) shown.focus();
  progress.hidden = !running;
  progress.value = 0;
}

/** Settles once the worker has ended, or has been ended by `signal`. */
async function check(signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  say("check-status", "Starting…");
  const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
  const outcome = await new Promise<Outcome | undefined>((resolve) => {
    signal.onabort = () => resolve(undefined);
    worker.onerror = ({ message }) => resolve({ error: message ?? "The worker did not start." });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (!("progress" in data)) return resolve(data);
      const { label, done, total, overall } = data.progress;
      progress.value = overall;
      say("check-status", `${label}: ${done} of ${total}`);
    };
  });
  worker.terminate();
  if (!outcome) return;
  setRunning(false);
  show(outcome);
}

export function offerCheck(exclusively: Exclusively): void {
  runButton.onclick = () => {
    const cancelling = new AbortController();
    cancelButton.onclick = () => {
      cancelling.abort();
      setRunning(false);
      say("check-status", "Cancelled.");
    };
    setRunning(true);
    link.hidden = true;
    byId("chart").replaceChildren();
    say("check-status", "Waiting for the rest of the page to stop…");
    exclusively("the check runs", () => check(cancelling.signal));
  };
}
