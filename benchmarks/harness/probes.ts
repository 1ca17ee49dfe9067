// Figures that need a process of their own: start-up times and peak memory.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { digestOf, perform, referenceBackend } from "@samebits/conformance";
import {
  type CallStyle,
  callOf,
  differenceFrom,
  type Measurement,
  measure,
  medianOf,
  sevenPrimitives,
  sortPairs,
  trialOf,
  type Workload,
} from "@samebits/conformance/bench";
import { createCompute } from "samebits";
import { createWasm } from "samebits/wasm";
import { openDevice } from "../gpu/device.ts";
import type { Contender, Lab } from "./lab.ts";

export type Probe =
  | { kind: "first sort"; backend: "wasm" | "auto" | "webgpu"; count: number }
  | { kind: "memory"; primitive: number; count: number; style: CallStyle };

interface Finding {
  ms: number;
  /** Of the output. */
  digest: string;
  deviceMs?: number;
  grownBytes?: number;
}

export const workloadOf = (probe: Probe): Workload =>
  probe.kind === "memory" ? sevenPrimitives(probe.count)[probe.primitive] : sortPairs(probe.count);

async function firstSort(probe: Probe & { kind: "first sort" }): Promise<Finding> {
  const call = await callOf(workloadOf(probe), referenceBackend);
  const opening = performance.now();
  const device = probe.backend === "webgpu" ? (await openDevice("raised")).device : undefined;
  const start = performance.now();
  const output = await perform(await createCompute({ backend: probe.backend, device }), call);
  const ms = performance.now() - start;
  return { ms, digest: await digestOf(output), deviceMs: start - opening };
}

async function settledMemory(): Promise<number> {
  globalThis.gc?.();
  // Array buffers are freed by another thread, a moment after the collection.
  await new Promise((resolve) => setTimeout(resolve, 50));
  return process.memoryUsage.rss();
}

/** WASM memory never shrinks, so what the process holds after the calls is their peak. */
async function memory(probe: Probe & { kind: "memory" }): Promise<Finding> {
  const [treeBuilder, compute] = [await createWasm({ threads: 1 }), await createWasm({ threads: 1 })];
  const call = await callOf(workloadOf(probe), treeBuilder);
  const before = await settledMemory();
  const trial = await trialOf(compute, call, probe.style);
  for (let i = 0; i < 2; i++) await trial.run();
  const start = performance.now();
  await trial.run();
  const ms = performance.now() - start;
  const grownBytes = (await settledMemory()) - before;
  const result = await perform(treeBuilder, call);
  const difference = await differenceFrom(result, trial);
  if (difference) throw new Error(difference);
  return { ms, digest: await digestOf(result), grownBytes };
}

/** The child's side. */
export async function answerProbe(request: string): Promise<void> {
  const probe: Probe = JSON.parse(request);
  console.log(JSON.stringify(await (probe.kind === "memory" ? memory(probe) : firstSort(probe))));
}

/** Gives the median time over some fresh processes, behind `contender`'s receipt, and what the last one found. */
export async function runProbe(
  lab: Lab,
  contender: Contender,
  probe: Probe,
  processes: number,
): Promise<[Measurement, Finding | undefined]> {
  const { inputs, receiptProblem } = await lab.parity(contender, workloadOf(probe));
  const [{ call, expected }] = inputs;
  let finding: Finding | undefined;
  const run = async (): Promise<number> => {
    const args = ["--expose-gc", process.argv[1], "--probe", JSON.stringify(probe)];
    const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 60_000 });
    finding = JSON.parse(stdout) as Finding;
    return finding.ms;
  };
  const measurement = await measure(
    () => ({ run, output: () => finding?.digest }),
    () => medianOf(run, processes),
    { inputs: [{ call, expected: await digestOf(expected) }], receiptProblem },
  );
  return [measurement, finding];
}
