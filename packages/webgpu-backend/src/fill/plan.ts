// The small steps that stand between the primitives.
import { ELEMENTS, type StepOf, subregion, wordsIn } from "@samebits/core";
import { read, write } from "../runtime/bindings.ts";
import { roundUp } from "../runtime/flags.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { extentOf, type Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { narrowConstants } from "../shared/narrow.ts";
import narrow from "../shared/narrow.wgsl";
import clear from "./clear.wgsl";
import copyBytes from "./copy-bytes.wgsl";
import flag from "./flag.wgsl";
import widen from "./widen.wgsl";

export function planClear(plan: Plan, out: GpuRegion, alsoWord?: GpuRegion): void {
  planEach(plan, {
    label: "clear",
    sources: [clear],
    light: true,
    arrays: { out: write(out), also: write(alsoWord) },
    extent: { capacity: wordsIn(out) },
  });
}

export function planFlag(plan: Plan, step: StepOf<"flag", GpuRegion>): void {
  plan.add({
    label: "flag",
    sources: [flag],
    constants: { THREADS: 1 },
    params: { bits: step.bits ?? 0 },
    arrays: { source: read(step.source), out: write(step.target) },
    extent: { capacity: 1 },
    groups: () => 1,
  });
}

export function planWiden(plan: Plan, step: StepOf<"widen", GpuRegion>): void {
  planEach(plan, {
    label: "widen",
    sources: [narrow, widen],
    light: true,
    constants: narrowConstants(step.type),
    arrays: { source: read(step.source), out: write(step.target) },
    extent: extentOf(step, step.source.byteLength / ELEMENTS[step.type].bytes),
  });
}

export function planCopyBytes(plan: Plan, source: GpuRegion, target: GpuRegion): void {
  if (target.byteLength === 0) return;
  const skew = target.byteOffset % 4;
  const out = subregion(target, -skew, roundUp(skew + target.byteLength, 4));
  planEach(plan, {
    label: "copy bytes",
    sources: [copyBytes],
    params: { skew, spare_bytes: out.byteLength - skew - target.byteLength },
    arrays: { source: read(source), out: write(out) },
    extent: { capacity: wordsIn(out) },
  });
}

/** Lets `produce` write whole words, also where `out` starts or ends inside one. */
export function planWordAligned(plan: Plan, out: GpuRegion, produce: (words: GpuRegion) => void): void {
  if (out.byteOffset % 4 === 0 && out.byteLength % 4 === 0) {
    produce(out);
    return;
  }
  const words = plan.scratch(Math.ceil(out.byteLength / 4));
  produce(words);
  planCopyBytes(plan, words, out);
}
