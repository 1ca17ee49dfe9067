import type { Compute } from "@samebits/core";
import type { Tier } from "../cases/case.ts";
import { referenceBackend } from "../operations.ts";
import type { Receipt } from "../receipt.ts";
import { runConformance } from "../run.ts";
import { type Measurement, measure, receiptProblem, speedUp } from "./gate.ts";
import { solveInputs } from "./rotation.ts";
import { trialOf } from "./styles.ts";
import { wallTimer } from "./timing.ts";
import { sevenPrimitives, type Workload } from "./workloads.ts";

const STYLES = ["typed", "resident"] as const;

/** How far a comparison has come. */
export interface ComparisonProgress {
  /** The stage, within which `done` and `total` count. */
  label: string;
  done: number;
  total: number;
  /** From 0 to 1 over all stages. It never falls. */
  overall: number;
}

export interface ComparisonOptions {
  /** About how many words each primitive works on; 2^20 by default. */
  size?: number | undefined;
  /** Other calls to time, instead of the seven primitives on seeded input. */
  workloads?: readonly Workload[] | undefined;
  /** The conformance tier behind the gate; "quick" by default. */
  tier?: Tier | undefined;
  /** About how long each figure is sampled; 100 ms by default. */
  budgetMs?: number | undefined;
  /** Rejects the comparison with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called after each conformance case, and before each timing. */
  onProgress?: ((progress: ComparisonProgress) => void) | undefined;
}

export interface ComparisonRow {
  operation: Workload["operation"];
  name: string;
  /** "typed" counts the transfers; "resident" leaves the data on the backend. */
  style: (typeof STYLES)[number];
  /** By backend. `speedUp` is over the first backend, and null where the gate withholds it. */
  results: Record<string, Measurement & { speedUp: number | null }>;
}

/** It is plain JSON. */
export interface Comparison {
  /** Whether every receipt passed and every timed output had the reference's bits. */
  passed: boolean;
  rows: ComparisonRow[];
  receipts: Record<string, Receipt>;
}

/**
 * Times the seven primitives on each backend, through typed and resident arrays. A speed-up is given only for an
 * operation that passed conformance in this same run, and whose timed output had the reference's bits.
 *
 * @example
 * console.log(formatTable(await compareBackends({ wasm: await createWasm(), webgpu: await createWebGpu() })));
 */
export async function compareBackends(
  backends: Record<string, Compute>,
  options: ComparisonOptions = {},
): Promise<Comparison> {
  const { size = 2 ** 20, tier = "quick", budgetMs = 100, signal, onProgress } = options;
  const { workloads = sevenPrimitives(size) } = options;
  const operations = [...new Set(workloads.map(({ operation }) => operation))];
  const entries = Object.entries(backends);
  // Conformance on each backend is a stage, and timing is the last.
  const report = (stage: number, label: string, done: number, total: number): void =>
    onProgress?.({ label, done, total, overall: (stage + done / (total || 1)) / (entries.length + 1) });

  const receipts: Record<string, Receipt> = {};
  for (const [stage, [backend, compute]] of entries.entries()) {
    receipts[backend] = await runConformance(compute, {
      operations,
      tier,
      signal,
      onProgress: ({ done, total }) => report(stage, `conformance on ${backend}`, done, total),
    });
  }

  const rows: ComparisonRow[] = [];
  for (const [done, workload] of workloads.entries()) {
    const { operation, name } = workload;
    report(entries.length, `timing ${name}`, done, workloads.length);
    // WASM calls settle without leaving the microtask queue, which would starve painting and abort handlers.
    await new Promise((resolve) => setTimeout(resolve));
    const inputs = await solveInputs(workload, referenceBackend);
    for (const style of STYLES) {
      const results: ComparisonRow["results"] = {};
      for (const [backend, compute] of entries) {
        signal?.throwIfAborted();
        const parity = { inputs, receiptProblem: receiptProblem(receipts[backend], operation) };
        const measurement = await measure((call) => trialOf(compute, call, style), wallTimer(budgetMs), parity);
        results[backend] = { ...measurement, speedUp: speedUp(measurement, results[entries[0][0]] ?? measurement) };
      }
      rows.push({ operation, name, style, results });
    }
  }
  report(entries.length, "timing", workloads.length, workloads.length);
  const passed = rows.every(({ results }) => Object.values(results).every(({ problem }) => problem === undefined));
  return { passed, rows, receipts };
}
