// Repeats large calls against one checked result. A race may show only once in hundreds of runs.

import { iota, perform } from "@samebits/conformance";
import {
  callOf,
  differenceFrom,
  refitTerrain,
  scanWords,
  sortKeys,
  sortPairs,
  trialOf,
  type Workload,
} from "@samebits/conformance/bench";
import type { Bvh, Compute, DeviceArray } from "samebits";
import { createWasm } from "samebits/wasm";
import { sortUnevenPairs } from "../uneven-sorts.ts";
import { M, sortDepths, sortNarrowPairs, sortSegments, sortTimestamps, sortWideKeys } from "../workloads.ts";

type Words = DeviceArray<Uint32Array>;

/**
 * Reading each run's output back would take far longer than the run, so after the first they are compared by a hash
 * taken where they lie. Before each run the outputs are overwritten, so that a dropped store shows too.
 */
async function repeat(compute: Compute, workload: Workload, repeats: number): Promise<string | undefined> {
  const oracle = await createWasm();
  const call = await callOf(workload, oracle);
  const expected = await perform(oracle, call);
  oracle.dispose();

  const trial = await trialOf(compute, call, "prepared");
  const result = trial.prepared?.result as Bvh | Record<string, Words>;
  const outputs =
    call.operation === "refit" ? [(result as Bvh).nodes] : Object.values(result).filter((a) => a.length > 1);
  const initial: Words[] = await Promise.all(outputs.map(async (array) => compute.upload(await array.read())));
  const everyIndex = await compute.upload(iota(outputs[0].length));
  const digestOfRun = async (): Promise<string> => {
    for (const [i, out] of outputs.entries()) await compute.gather(initial[i], everyIndex, { out });
    await trial.run();
    return (await Promise.all(outputs.map((array) => compute.hash(array, { encoding: "hex" })))).join();
  };
  try {
    const checked = await digestOfRun();
    const difference = await differenceFrom(expected, trial);
    if (difference) return `run 1: ${difference}`;
    for (let run = 2; run <= repeats; run++) {
      if ((await digestOfRun()) === checked) continue;
      return `run ${run}: ${(await differenceFrom(expected, trial)) ?? "the output is right, but not its hash"}`;
    }
    return undefined;
  } finally {
    for (const resource of [trial, everyIndex, ...initial]) resource.dispose();
  }
}

export function repeatedRuns(
  compute: Compute,
  shrink: number,
  repeats: number,
): Record<string, () => Promise<string | undefined>> {
  const count = Math.ceil((16 * M) / shrink);
  const workloads = [
    sortPairs(count),
    sortPairs(count, "skewed"),
    sortKeys(count),
    sortUnevenPairs(count, "rare clusters"),
    sortUnevenPairs(count, "one far outlier"),
    ...[sortDepths, sortNarrowPairs, sortWideKeys, sortTimestamps].map((sort) => sort(count)),
    // Short segments share windows, and long ones are split first.
    ...[32, 1000, 100_000].map((each) => sortSegments(count, each)),
    scanWords(count),
    refitTerrain(Math.ceil(count / 16)),
  ];
  return Object.fromEntries(
    workloads.map((workload) => [`${workload.name}, ${repeats} times`, () => repeat(compute, workload, repeats)]),
  );
}
