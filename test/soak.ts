// Runs conformance and random programs with ever new seeds on both backends: npm run soak -- --minutes 60 --tier large
import { parseArgs } from "node:util";
import { createCompute } from "samebits";
import { failuresOf, runConformance } from "samebits/conformance";
import { checkSequence } from "./support/sequences.ts";

const { values: options } = parseArgs({
  options: {
    minutes: { type: "string", default: "20" },
    tier: { type: "string", default: "standard" },
    seed: { type: "string", default: String(Date.now() % 1e9) },
  },
});
const deadline = Date.now() + 60_000 * Number(options.minutes);
const computes = [await createCompute({ backend: "wasm" }), await createCompute({ backend: "webgpu" })];

let seed = Number(options.seed);
do {
  for (const compute of computes) {
    const receipt = await runConformance(compute, { seed, tier: options.tier, everyStyle: true });
    const programs = Array.from({ length: 8 }, (_, i) => checkSequence(compute, 8 * seed + i, 40, 300_000));
    const failures = [...failuresOf(receipt), ...(await Promise.all(programs)).filter(Boolean)];
    const megabytes = Math.round(process.memoryUsage.rss() / 1e6);
    console.log(`seed ${seed}, ${compute.info.backend}: ${failures.length} failures, ${megabytes} MB in use`);
    for (const failure of failures) console.log(`  ${failure}`);
    if (failures.length > 0) process.exit(1);
  }
  seed++;
} while (Date.now() < deadline);
