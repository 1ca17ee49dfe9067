import { type StepOf, wordsIn } from "@samebits/core";
import { REFIT_ENTRY_BYTES } from "../../assembly/shared.ts";
import { SHARE_PRIMITIVES } from "../tuning.ts";
import { addressOf, job, type Run, type Work } from "../work.ts";
import { describeGeometry } from "./geometry.ts";

export function* refit({ nodes, topology, geometry }: StepOf<"refit">, run: Run): Work {
  const leaves = wordsIn(topology.leafBoxes);
  // Leaves with sizes of their own hold several triangles each.
  const share = topology.leafSizes ? SHARE_PRIMITIVES / 4 : SHARE_PRIMITIVES;
  const stacks = run.scratch((leaves + Math.ceil(leaves / share)) * REFIT_ENTRY_BYTES);
  const splits = addressOf(topology.splits);
  yield job(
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
  run.kernels.refitSeams(addressOf(nodes), splits, leaves, stacks, share);
}
