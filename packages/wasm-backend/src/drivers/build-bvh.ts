import type { StepOf } from "@samebits/core";
import { MAX_GROUPS, MIN_SAMPLES, RECORD_BYTES, SAMPLE_LEVELS } from "../../assembly/bvh/sizes.ts";
import type { Run } from "../run.ts";
import { SHARE_PRIMITIVES } from "../tuning.ts";
import { addressOf, type Loop, parallel, type Work } from "../work.ts";
import { describeGeometry } from "./geometry.ts";

/** Boxes in a share of groups. A group's members lie far apart, so only a share of many groups reads long runs. */
const SHARE_MEMBERS = 1 << 17;

export function triangleBoxes({ geometry, boxes }: StepOf<"triangleBoxes">, run: Run): Loop {
  return parallel(
    "triangleBoxes",
    run.used(boxes),
    SHARE_PRIMITIVES,
    describeGeometry(run, geometry),
    addressOf(boxes),
  );
}

export function* treeKeys(step: StepOf<"treeKeys">, run: Run): Work {
  const count = run.used(step.keys);
  if (count === 0) return;
  const boxes = addressOf(step.boxes);
  const groups = Math.min(count, 32 + (count >> 3), MAX_GROUPS);
  const samples = run.scratch(2 * groups * RECORD_BYTES);
  const mostSplits = 1 + SAMPLE_LEVELS * Math.floor((2 * groups) / MIN_SAMPLES);
  const root = run.scratch((1 + 2 * mostSplits) * RECORD_BYTES);
  const top = run.kernels.topExponent(boxes, count, groups);
  const share = Math.ceil((SHARE_MEMBERS * groups) / count);
  yield parallel("chooseSamples", groups, share, boxes, count, groups, top, samples);
  run.kernels.buildSampleTree(run.workspace, samples, 2 * groups, root);
  yield parallel("makeKeys", count, SHARE_PRIMITIVES, boxes, count, top, root, addressOf(step.keys));
}

export function hierarchy({ keys, topology, leafCount, nodes }: StepOf<"hierarchy">, run: Run): Loop {
  const leaves = run.used(keys);
  run.setWord(addressOf(leafCount), leaves);
  if (leaves === 0) run.kernels.writeEmptyRoot(addressOf(nodes));
  return parallel(
    "buildHierarchy",
    leaves,
    SHARE_PRIMITIVES,
    addressOf(keys),
    leaves,
    addressOf(topology.leafPrimitives),
    addressOf(topology.leafBoxes),
    addressOf(topology.splits),
    addressOf(nodes),
  );
}
