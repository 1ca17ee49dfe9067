// Does some work, with garbage collections between calls, and never calls process.exit.
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { createCompute } from "samebits";
import { firstDifference } from "samebits/conformance";
import { settledMemory } from "../support/memory.ts";
import { sample } from "../support/samples.ts";

const [backend, ending, place] = isMainThread ? process.argv.slice(2) : workerData;

if (place === "worker" && isMainThread) {
  new Worker(new URL(import.meta.url), { workerData: process.argv.slice(2) });
} else {
  const compute = await createCompute({ backend, threads: 3 });
  const differences = [];
  // A hash of this size starts the threads; a software GPU would take long to compile one.
  const operation = backend === "webgpu" ? "blit" : "hash";
  for (const seed of [1, 2, 3]) {
    const { on, expected } = await sample(operation, 300_000, seed);
    differences.push(firstDifference(expected, await on(compute)) ?? "none");
    await compute.upload(new Uint32Array(1000));
    await settledMemory();
  }
  if (ending === "dispose") compute.dispose();
  console.log(JSON.stringify(differences));
}
