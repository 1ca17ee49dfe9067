import { failuresOf, type Receipt, runConformance } from "@samebits/conformance";
import type { Compute } from "@samebits/core";
import type { Settings } from "./arguments.ts";
import { showProgress } from "./progress.ts";

export async function verify(
  backends: Record<string, Compute>,
  { tier, operations, seed, expressions }: Settings,
): Promise<{ passed: boolean; receipts: Record<string, Receipt> }> {
  const receipts: Record<string, Receipt> = {};
  for (const [name, compute] of Object.entries(backends)) {
    receipts[name] = await runConformance(compute, {
      tier,
      operations,
      seed,
      expressions,
      onProgress: ({ done, total }) => showProgress({ label: `conformance on ${name}`, done, total }),
    });
    const failures = failuresOf(receipts[name]);
    console.log([`${name}: ${receipts[name].cases.length} cases, ${failures.length} failed`, ...failures].join("\n  "));
  }
  return { passed: Object.values(receipts).every(({ passed }) => passed), receipts };
}
