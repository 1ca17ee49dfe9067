// Gives the WGSL of the pipelines that conformance's calls need, by planning them with no device behind the plans.
import { conformanceCases, perform, Random, type Tier } from "@samebits/conformance";
import { computeOn, ignore } from "@samebits/core";
import { planNativeTest } from "../src/map/native-test.ts";
import { planStep } from "../src/planners.ts";
import { bindArrays } from "../src/runtime/bindings.ts";
import { Plan, shapeOf } from "../src/runtime/plan.ts";
import { assemble, keyOf } from "../src/runtime/shader.ts";
import { replaceParts } from "../src/runtime/step-parts.ts";
import { PORTABLE, tuningFor } from "../src/tuning.ts";

const TUNINGS = [
  tuningFor({ threads: 1024, workgroupBytes: 49152, lanes: 32 }, {}),
  tuningFor({ threads: 256, workgroupBytes: 16384, lanes: 8 }, {}),
  PORTABLE,
];

const allocate = (byteLength) => ({ byteLength, size: 16 * Math.ceil(byteLength / 16) });
const SUPPLIES = { maxBindingBytes: Number.POSITIVE_INFINITY, zeros: allocate(16), sink: allocate(4096) };

/** Long inputs take other kernels. With no memory behind them, they cost nothing. */
function lengthened(step, times) {
  const longer = (operand) => ({ ...operand, rows: operand.rows * times, byteLength: operand.byteLength * times });
  return replaceParts(step, (part) => part?.block !== undefined, longer);
}

async function stepsOf(tier: Tier) {
  const steps = [];
  const engine = {
    keepsOrder: true,
    serial: false,
    maxBytes: 2 ** 31,
    pieceBytes: () => 2 ** 26,
    allocate,
    release: ignore,
    write: ignore,
    read: ignore,
    spoil: ignore,
    prepare(more) {
      steps.push(...more);
      return { run: ignore, dispose: ignore };
    },
  };
  const compute = computeOn({ info: {}, resident: () => engine, route: (_, task) => task(engine), dispose: ignore });
  for (const { operation, args, refusal } of conformanceCases(tier)) {
    if (!refusal) await perform(compute, { operation, args: args(new Random(1)) });
  }
  return steps;
}

/** For each distinct pipeline: the names of its files, its plugs, its code, and how many storage buffers it binds. */
export async function assembledShaders(tier: Tier) {
  const shapes = new Map();
  const planners = (await stepsOf(tier)).map((step) => (plan) => {
    for (const times of [1, 2 ** 10]) planStep(plan, lengthened(step, times));
  });
  for (const planner of [...planners, planNativeTest]) {
    for (const tuning of TUNINGS) {
      const plan = new Plan({ allocate }, tuning);
      planner(plan);
      for (const dispatch of plan.dispatches) {
        const { shape } = shapeOf(dispatch, bindArrays(dispatch.arrays, [], SUPPLIES));
        shapes.set(keyOf(shape), { shape, plugs: dispatch.plugs ?? {} });
      }
    }
  }
  return [...shapes.values()].map(({ shape, plugs }) => ({
    plugs,
    files: shape.shaders.map(({ name }) => name),
    code: assemble(shape),
    buffers: shape.bindings.length,
  }));
}
