import type { StepOf } from "@samebits/core";
import { REFIT_ENTRY_BYTES } from "../../assembly/shared.ts";
import type { Run } from "../run.ts";
import { MAX_SHARE_TRIANGLES, SERIAL_SHARE_ELEMENTS, SHARE_PRIMITIVES } from "../tuning.ts";
import { addressOf, parallel, serial, type Work } from "../work.ts";
import { describeGeometry } from "./geometry.ts";

export function* refit({ nodes, topology, geometry }: StepOf<"refit">, run: Run): Work {
  const leaves = run.used(topology.leafBoxes);
  if (leaves === 0) return;
  let share = SHARE_PRIMITIVES;
  if (topology.leafSizes) {
    // Such leaves mostly hold several triangles each, but may hold thousands.
    const largest = run.stage([1]);
    yield serial("largestLeaf", leaves, SERIAL_SHARE_ELEMENTS, addressOf(topology.leafSizes), largest);
    share = Math.min(SHARE_PRIMITIVES / 4, Math.ceil(MAX_SHARE_TRIANGLES / run.wordAt(largest)));
  }
  const stacks = run.scratch((leaves + Math.ceil(leaves / share)) * REFIT_ENTRY_BYTES);
  const splits = addressOf(topology.splits);
  yield parallel(
    "refitLeaves",
    leaves,
    share,
    addressOf(nodes),
    addressOf(topology.leafBoxes),
    addressOf(topology.leafPrimitives),
    addressOf(topology.leafSizes),
    splits,
    geometry ? describeGeometry(run, geometry) : 0,
    stacks,
    share,
  );
  const progress = run.stage([0, 0, 0]);
  while (!run.kernels.refitSeams(addressOf(nodes), splits, leaves, stacks, share, progress)) yield;
}
