import { type Receipt, referenceBackend, runConformance, type Tier } from "@samebits/conformance";
import type { Compute } from "@samebits/core";
import { perform } from "../../packages/conformance/src/call.ts";
import { type Measurement, measure, receiptProblem, speedUp } from "./gate.ts";
import { wallTime } from "./timing.ts";
import { trialOf } from "./trial.ts";
import { sevenPrimitives, type Workload } from "./workloads.ts";

const STYLES = ["typed", "resident"] as const;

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
  /** `done` and `total` count within the stage that `label` names. */
  onProgress?: ((progress: { label: string; done: number; total: number }) => void) | undefined;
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

  const receipts: Record<string, Receipt> = {};
  for (const [backend, compute] of entries) {
    receipts[backend] = await runConformance(compute, {
      operations,
      tier,
      signal,
      onProgress: ({ done, total }) => onProgress?.({ label: `conformance on ${backend}`, done, total }),
    });
  }

  const rows: ComparisonRow[] = [];
  for (const [done, { operation, name, args }] of workloads.entries()) {
    onProgress?.({ label: `timing ${name}`, done, total: workloads.length });
    // WASM calls settle without leaving the microtask queue, which would starve painting and abort handlers.
    await new Promise((resolve) => setTimeout(resolve));
    const call = { operation, args: await args(referenceBackend) };
    const expected = await perform(referenceBackend, call);
    for (const style of STYLES) {
      const results: ComparisonRow["results"] = {};
      for (const [backend, compute] of entries) {
        signal?.throwIfAborted();
        const measurement = await measure(
          () => trialOf(compute, call, style),
          (trial) => wallTime(trial, budgetMs),
          { expected, receiptProblem: receiptProblem(receipts[backend], operation) },
        );
        results[backend] = { ...measurement, speedUp: speedUp(measurement, results[entries[0][0]] ?? measurement) };
      }
      rows.push({ operation, name, style, results });
    }
  }
  onProgress?.({ label: "timing", done: workloads.length, total: workloads.length });
  const passed = rows.every(({ results }) => Object.values(results).every(({ problem }) => problem === undefined));
  return { passed, rows, receipts };
}
