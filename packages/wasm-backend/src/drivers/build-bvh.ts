import { type StepOf, wordsIn } from "@samebits/core";
import { SHARE_PRIMITIVES } from "../tuning.ts";
import { addressOf, job, type Run, type Work } from "../work.ts";
import { describeGeometry } from "./geometry.ts";

const BOUNDS_BYTES = 32;

export function* morton(step: StepOf<"morton">, run: Run): Work {
  const primitives = wordsIn(step.codes);
  const shares = Math.ceil(primitives / SHARE_PRIMITIVES);
  const geometry = describeGeometry(run, step.geometry);
  const bounds = run.scratch(shares * BOUNDS_BYTES);
  yield job("mortonBounds", primitives, SHARE_PRIMITIVES, geometry, SHARE_PRIMITIVES, bounds);
  run.kernels.mergeBounds(bounds, shares);
  yield job("mortonCodes", primitives, SHARE_PRIMITIVES, geometry, bounds, addressOf(step.codes));
}

export function* hierarchy({ codes, topology, nodes }: StepOf<"hierarchy">): Work {
  const leaves = wordsIn(codes);
  yield job(
    "buildHierarchy",
    leaves,
    SHARE_PRIMITIVES,
    addressOf(codes),
    leaves,
    addressOf(topology.leafPrimitives),
    addressOf(topology.leafBoxes),
    addressOf(topology.splits),
    addressOf(nodes),
  );
}
