// Gives a kernel's arrays their bindings.
//
// WebGPU has three rules. A binding starts at a multiple of 256 bytes. A buffer that a dispatch writes is writable in
// all its bindings. And writable bindings must not overlap, so arrays that lie close together have to share one.
import { ComputeError } from "@samebits/core";
import type { ArrayUse, Cell, GpuOperand, Placement } from "./accessors.ts";
import { BINDING_ALIGNMENT, roundDown, roundUp } from "./flags.ts";
import type { GpuBlock } from "./memory.ts";

export type Span = Pick<GpuOperand, "block" | "byteOffset" | "byteLength">;

export interface Binding {
  readonly block: GpuBlock;
  start: number;
  end: number;
  readonly writable: boolean;
  cell: Cell;
}

export interface BindingSupplies {
  readonly maxBindingBytes: number;
  /** Bound in place of an empty array, so that it needs no pipeline of its own: zeros to read, or room to write. */
  readonly zeros: GpuBlock;
  readonly sink: GpuBlock;
}

/** Room for a binding of its own for each array of a dispatch. */
export const SINK_BYTES = 16 * BINDING_ALIGNMENT;

/** Groups the spans of one block that are too close together to have writable bindings of their own. */
export function clustersOf<S extends Span>(spans: readonly S[]): S[][] {
  const clusters: S[][] = [];
  let end = 0;
  for (const span of spans.toSorted((a, b) => a.byteOffset - b.byteOffset)) {
    if (roundDown(span.byteOffset, BINDING_ALIGNMENT) >= end) clusters.push([]);
    clusters[clusters.length - 1].push(span);
    end = Math.max(end, span.byteOffset + span.byteLength);
  }
  return clusters;
}

function spanOf({ operand, access }: ArrayUse, i: number, { zeros, sink }: BindingSupplies): Span | undefined {
  if (!operand || operand.byteLength > 0) return operand;
  if (access === "read") return { block: zeros, byteOffset: 0, byteLength: 4 };
  return { block: sink, byteOffset: i * BINDING_ALIGNMENT, byteLength: 4 };
}

function bindingFor({ access, quads }: ArrayUse, { block, byteOffset, byteLength }: Span, writable: boolean): Binding {
  const inQuads = quads && byteOffset % 16 === 0 && block.size % 16 === 0;
  const cell = access === "atomic" ? "atomic<u32>" : inQuads ? "vec4u" : "u32";
  const end = roundUp(byteOffset + byteLength, inQuads ? 16 : 4);
  return { block, start: roundDown(byteOffset, BINDING_ALIGNMENT), end, writable, cell };
}

function absorb(shared: Binding, other: Binding): void {
  shared.start = Math.min(shared.start, other.start);
  shared.end = Math.max(shared.end, other.end);
  shared.cell = [shared.cell, other.cell].includes("atomic<u32>") ? "atomic<u32>" : "u32";
}

/**
 * `neighbours` are all the operands of the dispatch's step. Arrays that one of those links also share a binding, so
 * that a miniature of the step, whose arrays have other lengths, can be given the same bindings.
 */
export function bindArrays(
  arrays: Readonly<Record<string, ArrayUse>>,
  neighbours: readonly Span[],
  supplies: BindingSupplies,
): { bindings: Binding[]; placements: Placement[] } {
  const uses = Object.values(arrays);
  const spans = uses.map((use, i) => spanOf(use, i, supplies));
  const written = new Set(spans.filter((_, i) => uses[i].access !== "read").map((span) => span?.block));
  const bindings: Binding[] = [];

  const sharedWith = (span: Span): Binding | undefined => {
    const candidates = bindings.filter(({ block }) => block === span.block);
    if (candidates.length === 0) return undefined;
    const inBlock = [...spans, ...neighbours].filter((other) => other?.block === span.block && other.byteLength > 0);
    const cluster = clustersOf(inBlock as Span[]).find((members) => members.includes(span)) as Span[];
    return candidates.find(({ start, end }) => cluster.some(({ byteOffset: at }) => start <= at && at < end));
  };

  const chosen = spans.map((span, i) => {
    if (!span) return undefined;
    const own = bindingFor(uses[i], span, written.has(span.block));
    const shared = own.writable ? sharedWith(span) : undefined;
    if (shared) absorb(shared, own);
    else bindings.push(own);
    return shared ?? own;
  });

  const limit = supplies.maxBindingBytes;
  for (const { start, end } of bindings) {
    if (end - start <= limit) continue;
    throw new ComputeError("TOO_LARGE", `a range of ${end - start} bytes is above this GPU's limit of ${limit}`);
  }
  const placements = chosen.map((binding, i): Placement => {
    return binding && { binding: bindings.indexOf(binding), byteOffset: (spans[i] as Span).byteOffset - binding.start };
  });
  return { bindings, placements };
}
