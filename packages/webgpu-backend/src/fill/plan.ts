// The small steps that stand between the primitives.
import { bytesIn } from "@samebits/core";
import { type GpuOperand, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import clear from "./clear.wgsl";
import copy from "./copy.wgsl";

/** A step can hide a clear that fails, as when too wide a range of exponents only costs time. So it is tested apart. */
export function planClear(plan: Plan, target: GpuOperand, alsoWord?: GpuOperand): void {
  if (alsoWord) planZeros(plan, target, alsoWord);
  else plan.addPart({ kind: "clear", target }, () => planZeros(plan, target));
}

export function planZeros(plan: Plan, out: GpuOperand, alsoWord?: GpuOperand): void {
  planEach(plan, {
    shader: clear,
    light: true,
    arrays: { out: write(out), also: write(alsoWord) },
    extent: { rows: Math.ceil(out.byteLength / 4) },
  });
}

export function planCopy(plan: Plan, source: GpuOperand, target: GpuOperand): void {
  const { threads, lightItems } = plan.tuning;
  const skew = target.byteOffset % 4;
  const rowBytes = target.width * target.element.bytes;
  plan.add({
    shader: copy,
    constants: { THREADS: threads, ITEMS: lightItems },
    params: { skew, row_bytes: rowBytes },
    arrays: { source: read(bytesIn(source)), out: write(bytesIn(target, -skew, skew + target.byteLength)) },
    extent: target,
    groups: (rows) => rows && Math.ceil((skew + rows * rowBytes) / (4 * threads * lightItems)),
  });
}

/** Lets `produce` write whole words, also where `out` starts or ends inside one. */
export function planWordAligned(plan: Plan, out: GpuOperand, produce: (bytes: GpuOperand) => void): void {
  if (out.byteOffset % 4 === 0 && out.byteLength % 4 === 0) {
    produce(bytesIn(out));
    return;
  }
  const padded = bytesIn(plan.scratch(Math.ceil(out.byteLength / 4)));
  produce(padded);
  planCopy(plan, padded, out);
}
