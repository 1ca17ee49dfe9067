// Gives a kernel's arrays their bindings, and writes the WGSL that reaches them. A kernel says `load_keys(i)` and
// never learns that `keys` starts at an odd offset, shares a binding with another array, or is absent.
import { ComputeError } from "@samebits/core";
import { BINDING_ALIGNMENT, roundDown, roundUp } from "./flags.ts";
import type { GpuBlock, GpuRegion } from "./memory.ts";

export interface ArrayUse {
  /** An absent or empty array reads as zero, and drops stores. */
  readonly region: GpuRegion | undefined;
  readonly access: "read" | "write" | "atomic";
  /** Whether the kernel moves four words at a time. */
  readonly quads: boolean;
}

export const read = (region: GpuRegion | undefined): ArrayUse => ({ region, access: "read", quads: false });
export const write = (region: GpuRegion | undefined): ArrayUse => ({ region, access: "write", quads: false });
export const atomic = (region: GpuRegion | undefined): ArrayUse => ({ region, access: "atomic", quads: false });
export const inQuads = (use: ArrayUse): ArrayUse => ({ ...use, quads: true });

type Cell = "u32" | "vec4u" | "atomic<u32>";

export interface Binding {
  readonly block: GpuBlock;
  start: number;
  end: number;
  readonly writable: boolean;
  cell: Cell;
}

/** How one array is reached. Everything but `firstWord` shapes the shader. */
export interface Reach {
  readonly name: string;
  readonly access: ArrayUse["access"];
  readonly quads: boolean;
  /** -1 if the array is absent. */
  readonly binding: number;
  /** Bytes by which the array starts after a word boundary. */
  readonly skew: number;
  readonly firstWord: number;
}

function bindingFor({ access, quads }: ArrayUse, region: GpuRegion, writable: boolean): Binding {
  const { block, byteOffset, byteLength } = region;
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
): { bindings: Binding[]; reaches: Reach[] } {
  const uses = Object.values(arrays);
  const own = new Map<ArrayUse, Binding>();
  for (const use of uses) {
    const { region } = use;
    if (!region?.byteLength) continue;
    const writable = uses.some((other) => other.access !== "read" && other.region?.block === region.block);
    own.set(use, bindingFor(use, region, writable));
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
  const reaches = Object.entries(arrays).map(([name, use]): Reach => {
    const binding = own.get(use);
    const offset = binding && use.region ? use.region.byteOffset - binding.start : 0;
    const index = binding ? bindings.indexOf(binding) : -1;
    return { name, access: use.access, quads: use.quads, binding: index, skew: offset % 4, firstWord: offset >>> 2 };
  });
  return { bindings, reaches };
}

export function declareBinding({ writable, cell }: Binding, index: number): string {
  const access = writable ? "read_write" : "read";
  return `@group(0) @binding(${index + 1}) var<storage, ${access}> memory${index}: array<${cell}>;`;
}

/** Indices are in words, or for `load4` and `store4` in fours of words. */
export function declareAccessors({ name, access, quads, binding, skew }: Reach, cell: Cell | undefined): string {
  const word = (index: string): string => {
    const at = `(params.${name}_at + ${index})`;
    return cell === "vec4u" ? `memory${binding}[${at} / 4u][${at} % 4u]` : `memory${binding}[${at}]`;
  };
  const load = (index: string): string => (cell === "atomic<u32>" ? `atomicLoad(&${word(index)})` : word(index));
  const store = cell === "atomic<u32>" ? `atomicStore(&${word("i")}, value);` : `${word("i")} = value;`;
  const shifted = skew ? `(${load("i")} >> ${8 * skew}u) | (${load("i + 1u")} << ${32 - 8 * skew}u)` : load("i");
  const quad = `memory${binding}[params.${name}_at / 4u + i]`;
  const lanes = [0, 1, 2, 3];

  const lines = [`const HAS_${name} = ${cell !== undefined};`];
  lines.push(`fn load_${name}(i: u32) -> u32 { return ${cell ? shifted : "0u"}; }`);
  if (access !== "read") lines.push(`fn store_${name}(i: u32, value: u32) { ${cell ? store : ""} }`);
  if (quads) {
    const gathered = `vec4u(${lanes.map((lane) => `load_${name}(4u * i + ${lane}u)`).join(", ")})`;
    lines.push(`fn load4_${name}(i: u32) -> vec4u { return ${cell === "vec4u" ? quad : gathered}; }`);
  }
  if (quads && access !== "read") {
    const spread = lanes.map((lane) => `store_${name}(4u * i + ${lane}u, value[${lane}]);`).join(" ");
    lines.push(`fn store4_${name}(i: u32, value: vec4u) { ${cell === "vec4u" ? `${quad} = value;` : spread} }`);
  }
  for (const operation of access === "atomic" ? ["Add", "Max", "Or"] : []) {
    const body = cell ? `atomic${operation}(&${word("i")}, value);` : "";
    lines.push(`fn ${operation.toLowerCase()}_${name}(i: u32, value: u32) { ${body} }`);
  }
  return lines.join("\n");
}
