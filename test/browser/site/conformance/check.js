// By path, since import maps reach neither workers nor pages that forbid inline scripts.
import { failuresOf, runConformance } from "./node_modules/samebits/dist/conformance.js";
import { createCompute } from "./node_modules/samebits/dist/index.js";

/** Accepts the first case of each operation that has more than a row to work on. */
function oneOfEachOperation() {
  const seen = new Set();
  return ({ operation, name, refusal }) =>
    !refusal && !/length [01]$/.test(name) && !seen.has(operation) && Boolean(seen.add(operation));
}

export async function check({ compute: computeOptions, conformance, oneOfEach }) {
  try {
    const compute = await createCompute(computeOptions);
    const receipt = await runConformance(compute, {
      ...conformance,
      filter: oneOfEach ? oneOfEachOperation() : undefined,
    });
    const scope = globalThis.constructor.name;
    const untested = receipt.operations.filter((name) => !receipt.cases.some(({ operation }) => operation === name));
    return { passed: receipt.passed, untested, failures: failuresOf(receipt), info: compute.info, scope };
  } catch (error) {
    return { refusal: `${error.code}: ${error.message}` };
  }
}
