import { type Comparison, compareBackends, formatTable, sevenPrimitives } from "@samebits/conformance/bench";
import { type Compute, checkChoice } from "@samebits/core";
import type { Settings } from "./arguments.ts";
import { showProgress } from "./progress.ts";

export async function bench(backends: Record<string, Compute>, settings: Settings): Promise<Comparison> {
  const all = sevenPrimitives(settings.size);
  const timed = all.map(({ operation }) => operation);
  const chosen = settings.operations?.map((operation) => checkChoice(operation, "--operations", timed)) ?? timed;
  const workloads = all.filter(({ operation }) => chosen.includes(operation));
  const comparison = await compareBackends(backends, { workloads, tier: settings.tier, onProgress: showProgress });
  console.log(formatTable(comparison));
  return comparison;
}
