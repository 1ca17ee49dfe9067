// Gives a kernel's arrays their bindings.
import { ComputeError } from "@samebits/core";
import type { ArrayUse, Cell, GpuOperand, Placement } from "./accessors.ts";
import { BINDING_ALIGNMENT, roundDown, roundUp } from "./flags.ts";
import type { GpuBlock } from "./memory.ts";

export interface Binding {
  readonly block: GpuBlock;
  start: number;
  end: number;
  readonly writable: boolean;
  cell: Cell;
}

function bindingFor({ access, quads }: ArrayUse, operand: GpuOperand, writable: boolean): Binding {
  const { block, byteOffset, byteLength } = operand;
  const quadEnd = roundUp(byteOffset + byteLength, 16);
  const aligned = quads && byteOffset % 16 === 0 && quadEnd <= block.size;
  const cell = access === "atomic" ? "atomic<u32>" : aligned ? "vec4u" : "u32";
  const end = aligned ? quadEnd : roundUp(byteOffset + byteLength, 4);
  return { block, start: roundDown(byteOffset, BINDING_ALIGNMENT), end, writable, cell };
}

/** A buffer that is written is writable in all its bindings, and writable bindings must not overlap. */
export function bindArrays(
  arrays: Readonly<Record<string, ArrayUse>>,
  maxBindingBytes: number,
): { bindings: Binding[]; placements: Placement[] } {
  const uses = Object.values(arrays);
  const own = new Map<ArrayUse, Binding>();
  for (const use of uses) {
    const { operand } = use;
    if (!operand?.byteLength) continue;
    const writable = uses.some((other) => other.access !== "read" && other.operand?.block === operand.block);
    own.set(use, bindingFor(use, operand, writable));
  }
  const kept: Binding[] = [];
  for (const [use, binding] of [...own]
    .filter(([, { writable }]) => writable)
    .sort((a, b) => a[1].start - b[1].start)) {
    const host = kept.find(({ block, end }) => block === binding.block && binding.start < end);
    if (!host) {
      kept.push(binding);
      continue;
    }
    host.end = Math.max(host.end, binding.end);
    host.cell = host.cell === "atomic<u32>" || binding.cell === "atomic<u32>" ? "atomic<u32>" : "u32";
    own.set(use, host);
  }

  const bindings = [...new Set(own.values())];
  for (const { start, end } of bindings) {
    if (end - start > maxBindingBytes) {
      throw new ComputeError(
        "TOO_LARGE",
        `a range of ${end - start} bytes is above this GPU's limit of ${maxBindingBytes}`,
      );
    }
  }
  const placements = uses.map((use): Placement => {
    const binding = own.get(use);
    if (!binding || !use.operand) return undefined;
    return { binding: bindings.indexOf(binding), byteOffset: use.operand.byteOffset - binding.start };
  });
  return { bindings, placements };
}
