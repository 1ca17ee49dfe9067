import type { StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SHARE_PRIMITIVES } from "../tuning.ts";
import { addressOf, type Loop, parallel, type Work } from "../work.ts";
import { describeGeometry } from "./geometry.ts";

const BOUNDS_BYTES = 32;

export function* morton(step: StepOf<"morton">, run: Run): Work {
  const primitives = step.codes.rows;
  const shares = Math.ceil(primitives / SHARE_PRIMITIVES);
  const geometry = describeGeometry(run, step.geometry);
  const bounds = run.scratch(shares * BOUNDS_BYTES);
  yield parallel("mortonBounds", primitives, SHARE_PRIMITIVES, geometry, SHARE_PRIMITIVES, bounds);
  run.kernels.mergeBounds(bounds, shares);
  yield parallel("mortonCodes", primitives, SHARE_PRIMITIVES, geometry, bounds, addressOf(step.codes));
}

export function hierarchy({ codes, topology, nodes }: StepOf<"hierarchy">): Loop {
  const leaves = codes.rows;
  return parallel(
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
