// Repeats large calls against one checked result. A race may show only once in hundreds of runs.
import type { Bvh, Compute, DeviceArray } from "samebits";
import { firstDifference } from "samebits/conformance";
import { createWasm } from "samebits/wasm";
import { perform } from "../../packages/conformance/src/call.ts";
import { positions } from "../../src/bench/inputs.ts";
import { trialOf } from "../../src/bench/trial.ts";
import { refitTerrain, scanWords, sortPairs, type Workload } from "../../src/bench/workloads.ts";
import { M } from "../workloads.ts";

type Words = DeviceArray<Uint32Array>;

/**
 * Reading each run's output back would take far longer than the run, so after the first they are compared by a hash
 * taken where they lie. Before each run the outputs are overwritten, so that a dropped store shows too.
 */
async function repeat(compute: Compute, { operation, args }: Workload, repeats: number): Promise<string | undefined> {
  const oracle = await createWasm();
  const call = { operation, args: await args(oracle) };
  const expected = await perform(oracle, call);
  oracle.dispose();

  const trial = await trialOf(compute, call, "prepared");
  const result = trial.prepared?.result as Bvh | Record<string, Words>;
  const outputs = operation === "refit" ? [(result as Bvh).nodes] : Object.values(result).filter((a) => a.length > 1);
  const initial: Words[] = await Promise.all(outputs.map(async (array) => compute.upload(await array.read())));
  const everyIndex = await compute.upload(positions(outputs[0].length));
  const digestOfRun = async (): Promise<string> => {
    for (const [i, out] of outputs.entries()) await compute.gather(initial[i], everyIndex, { out });
    await trial.run();
    return (await Promise.all(outputs.map((array) => compute.hash(array, { encoding: "hex" })))).join();
  };
  try {
    const checked = await digestOfRun();
    const difference = firstDifference(expected, await trial.output());
    if (difference) return `run 1: ${difference}`;
    for (let run = 2; run <= repeats; run++) {
      if ((await digestOfRun()) === checked) continue;
      return `run ${run}: ${firstDifference(expected, await trial.output()) ?? "the output is right, but not its hash"}`;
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
    scanWords(count),
    refitTerrain(Math.ceil(count / 16)),
  ];
  return Object.fromEntries(
    workloads.map((workload) => [`${workload.name}, ${repeats} times`, () => repeat(compute, workload, repeats)]),
  );
}
