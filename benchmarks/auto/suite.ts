import { formatNumber, sevenPrimitives, type Workload, wallTimer } from "@samebits/conformance/bench";
import { createCompute } from "samebits";
import { rigOf } from "../gpu/rig.ts";
import type { Benchmark, SuiteFactory } from "../harness/suite.ts";
import { bestPeer, withinBaseline } from "../harness/targets.ts";
import { K, M } from "../workloads.ts";

const BUDGET_MS = 60;
/** "auto" tries each side a few times before it settles. */
const WARM_UP_RUNS = 7;
const SIZES = [K, 16 * K, 128 * K, M, 4 * M, 16 * M];
const METHOD = `Wall time from typed arrays into a reused \`out\`, transfers counted, on an unheated card as a program \
would find it: the median over ${BUDGET_MS} ms or 7 runs (3 above 100 ms), after a warm-up of at least \
${WARM_UP_RUNS} calls for "auto". The baseline is the faster backend alone. Each timed output is checked.`;

export const autoSuite: SuiteFactory = async (lab) => {
  const gpu = await rigOf(lab, "raised");
  const auto = { label: "auto", compute: await createCompute({ device: gpu.device }) };

  const row = (workload: Workload): Benchmark => ({
    name: workload.name,
    target: withinBaseline(1.15),
    certify: () => lab.certify(gpu, workload.operation),
    async run() {
      const wasm = await lab.measure(await lab.wasm(), workload, "reused", wallTimer(BUDGET_MS));
      const webgpu = await lab.measure(gpu, workload, "reused", wallTimer(BUDGET_MS));
      const measurement = await lab.measure(auto, workload, "reused", wallTimer(BUDGET_MS, WARM_UP_RUNS));
      const problem = measurement.problem ?? wasm.problem ?? webgpu.problem;
      const faster = bestPeer({ ms: null, peers: { wasm, webgpu } });
      const note = `wasm ${formatNumber(wasm.ms)} ms, webgpu ${formatNumber(webgpu.ms)} ms`;
      return { ...measurement, problem, baseline: faster && { name: faster[0], ...faster[1] }, note };
    },
  });

  // A tree stays where it was loaded, so there is nothing to route in a refit.
  const workloads = SIZES.flatMap((size) => sevenPrimitives(lab.sized(size)))
    .filter(({ operation }) => operation !== "refit")
    .sort((a, b) => a.operation.localeCompare(b.operation));
  return { method: METHOD, gpu: gpu.description, sections: { auto: workloads.map(row) } };
};
