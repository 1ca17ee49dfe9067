// The GPU runs as a plain program, for Deno, whose WebGPU is wgpu and naga rather than Dawn.
import process from "node:process";
import { failuresOf } from "samebits/conformance";
import { GPU_RUNS, receiptOf } from "./gpu-runs.ts";

const runs = process.argv.includes("--quick") ? { "the quick tier": { options: { tier: "quick" } } } : GPU_RUNS;

let passed = true;
for (const [name, run] of Object.entries(runs)) {
  const receipt = await receiptOf(run);
  console.log(`${receipt.passed ? "passed" : "FAILED"}: ${receipt.cases.length} cases, ${receipt.runtime}, ${name}`);
  for (const failure of failuresOf(receipt)) console.log(`  ${failure}`);
  passed &&= receipt.passed;
}
process.exit(passed ? 0 : 1);
