// By path, since import maps reach neither workers nor pages that forbid inline scripts.
import { failuresOf, runConformance } from "./node_modules/samebits/dist/conformance.js";
import { createCompute } from "./node_modules/samebits/dist/index.js";

export async function check({ compute: computeOptions, conformance }) {
  try {
    const compute = await createCompute(computeOptions);
    const receipt = await runConformance(compute, conformance);
    const scope = globalThis.constructor.name;
    return { passed: receipt.passed, failures: failuresOf(receipt), info: compute.info, scope };
  } catch (error) {
    return { refusal: `${error.code}: ${error.message}` };
  }
}
