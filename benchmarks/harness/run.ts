// Runs the chosen rows of a suite, and rewrites its results file after each.
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { dirname } from "node:path";
import { describeRuntime } from "@samebits/conformance";
import { messageOf } from "@samebits/core";
import { formatProgress } from "../report/tables.ts";
import type { Lab } from "./lab.ts";
import { type Figures, formatRecord, type Results } from "./results.ts";
import type { Benchmark, Suite } from "./suite.ts";

export interface RunOptions {
  name: string;
  arguments: string[];
  file: string;
  chosen: readonly (readonly [section: string, benchmark: Benchmark])[];
  /** No row starts after the process is this old. */
  deadlineSeconds: number;
}

async function figuresOf({ run, target }: Benchmark): Promise<Figures> {
  const figures = await run().catch((error): Figures => ({ ms: null, problem: messageOf(error) }));
  return target ? { ...figures, target: target(figures) } : figures;
}

export async function runSuite({ method, gpu }: Suite, lab: Lab, options: RunOptions): Promise<Results> {
  const results: Results = {
    suite: options.name,
    arguments: options.arguments,
    date: new Date().toISOString(),
    seconds: 0,
    complete: false,
    shrink: lab.shrink,
    machine: {
      cpu: cpus()[0]?.model.trim() ?? "unknown",
      cores: availableParallelism(),
      memoryGiB: Math.round(totalmem() / 2 ** 30),
      runtime: describeRuntime(),
      gpu,
    },
    method,
    rows: [],
    receipts: lab.receipts,
  };
  mkdirSync(dirname(options.file), { recursive: true });
  console.log(`${options.chosen.length} rows on ${gpu ?? results.machine.cpu}`);
  await Promise.allSettled(options.chosen.map(([, benchmark]) => benchmark.certify?.()));
  for (const [section, benchmark] of options.chosen) {
    if (process.uptime() > options.deadlineSeconds) break;
    const row = { section, name: benchmark.name, ...(await figuresOf(benchmark)) };
    results.complete = results.rows.push(row) === options.chosen.length;
    results.seconds = Math.round(process.uptime());
    writeFileSync(options.file, `${formatRecord(results)}\n`);
    console.log(`${String(results.seconds).padStart(3)} s  ${formatProgress(row)}`);
  }
  return results;
}
