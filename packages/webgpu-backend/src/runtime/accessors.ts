// Writes the WGSL through which a kernel reaches its arrays. A kernel says `load_keys(i)`, and never learns how wide an
// element is in memory, or that `keys` starts at an odd offset, shares a binding with another array, or is absent.
//
// For an array named x, where indices count elements from the start of its first row:
//
//   HAS_x                              false if it is absent: it then reads as zero, and drops stores
//   load_x(i), store_x(i, value)       a u32, or a vec2u (low word first) for 64 bits. Narrower integers are extended
//                                      to 32 bits, and can be stored only if the array is bound by `writeElements`.
//   load_unchecked_x(i)                the same up to 32 bits, for a hot loop whose index is surely in range
//   add_x, max_x, or_x, and_x          atomics on (i, value), which give the word's old value
//   load_word_x(i), store_word_x(…)    its i-th four bytes
//   load4_x(i), store4_x(i, value)     its i-th sixteen bytes
//   load4_unchecked_x(i)               the same, for an index that is surely in range
//   unpack_x(word, i), PER_WORD_x      element i from the word that holds it, and how many elements a word holds
//
// Any other load may be given any index: past the array's end it gives an unspecified value, and touches nothing
// outside. Stores and atomics must be in range.
import { ELEMENTS, type Element, type Operand } from "@samebits/core";
import type { GpuBlock } from "./memory.ts";

export type GpuOperand = Operand<GpuBlock>;

export interface ArrayUse {
  readonly operand: GpuOperand | undefined;
  readonly access: "read" | "write" | "atomic";
  /** Whether to bind it as vec4u where it is aligned, which makes `load4` and `store4` one instruction. */
  readonly quads: boolean;
}

export const read = (operand: GpuOperand | undefined): ArrayUse => ({ operand, access: "read", quads: false });
export const write = (operand: GpuOperand | undefined): ArrayUse => ({ operand, access: "write", quads: false });
export const atomic = (operand: GpuOperand | undefined): ArrayUse => ({ operand, access: "atomic", quads: false });
export const inQuads = (use: ArrayUse): ArrayUse => ({ ...use, quads: true });

/** Lets `store_x` take elements of any size. Narrow ones share a word with their neighbours, so they need atomics. */
export function writeElements(operand: GpuOperand | undefined): ArrayUse {
  return operand && operand.element.bytes < 4 ? atomic(operand) : write(operand);
}

/** The widest of u32, u16 and u8 in which the rows of an output can be written. Inputs may have any alignment. */
export function unitOf({ width, element, byteOffset }: GpuOperand): Element {
  const sizes = (width * element.bytes) | byteOffset;
  return sizes & 1 ? ELEMENTS.u8 : sizes & 2 ? ELEMENTS.u16 : ELEMENTS.u32;
}

/** The same rows as other elements, for a kernel that moves them without looking at them. */
export function inUnits(operand: GpuOperand, unit: Element): GpuOperand {
  return { ...operand, element: unit, width: (operand.width * operand.element.bytes) / unit.bytes };
}

export const asWords = (operand: GpuOperand): GpuOperand => inUnits(operand, ELEMENTS.u32);

/** What a binding is an array of. */
export type Cell = "u32" | "vec4u" | "atomic<u32>";

/** Which binding holds an array, and where in it. Undefined if the array is absent. */
export type Placement = { readonly binding: number; readonly byteOffset: number } | undefined;

/** All that an array's accessors depend on. */
export interface Accessor {
  readonly name: string;
  readonly bits: number;
  /** Only set below 32 bits, so that u32, i32 and f32 share their pipelines. */
  readonly signed: boolean;
  /** -1 if the array is absent. */
  readonly binding: number;
  /** Bits by which the array starts after a word boundary. */
  readonly skew: number;
}

export function accessorOf(name: string, { operand }: ArrayUse, placement: Placement): Accessor {
  const { bytes, kind } = operand?.element ?? ELEMENTS.u32;
  const { binding, byteOffset } = placement ?? { binding: -1, byteOffset: 0 };
  return { name, bits: 8 * bytes, signed: bytes < 4 && kind === "signed", binding, skew: 8 * (byteOffset % 4) };
}

/** The uniforms that the accessors read: the array's first word in its binding, and its last counted from there. */
export function accessorParams(name: string, { operand }: ArrayUse, placement: Placement): Record<string, number> {
  const start = placement?.byteOffset ?? 0;
  const words = Math.ceil(((start % 4) + (operand?.byteLength ?? 0)) / 4);
  return { [`${name}_at`]: Math.floor(start / 4), [`${name}_last`]: Math.max(0, words - 1) };
}

const LANES = [0, 1, 2, 3];

function wordAccessors({ name, binding, skew }: Accessor, cell: Cell | undefined): string[] {
  const word = (index: string): string => {
    const at = `(params.${name}_at + ${index})`;
    return cell === "vec4u" ? `memory${binding}[${at} / 4u][${at} % 4u]` : `memory${binding}[${at}]`;
  };
  const load = (index: string): string => (cell === "atomic<u32>" ? `atomicLoad(&${word(index)})` : word(index));
  const clamped = (index: string): string => `min(${index}, params.${name}_last)`;
  const loadFrom = (first: string): string => {
    if (!cell) return "0u";
    return skew ? `(${load(first)} >> ${skew}u) | (${load(clamped("i + 1u"))} << ${32 - skew}u)` : load(first);
  };
  const store = cell === "atomic<u32>" ? `atomicStore(&${word("i")}, value);` : `${word("i")} = value;`;
  const atomics = ["Add", "Max", "Or", "And"].map((operation) => {
    const old = cell ? `atomic${operation}(&${word("i")}, value)` : "0u";
    return `fn ${operation.toLowerCase()}_${name}(i: u32, value: u32) -> u32 { return ${old}; }`;
  });
  return [
    `fn load_word_${name}(i: u32) -> u32 { return ${loadFrom(clamped("i"))}; }`,
    `fn load_unchecked_word_${name}(i: u32) -> u32 { return ${loadFrom("i")}; }`,
    `fn store_word_${name}(i: u32, value: u32) { ${cell ? store : ""} }`,
    ...atomics,
  ];
}

function quadAccessors({ name, binding }: Accessor, cell: Cell | undefined): string[] {
  const quad = (index: string): string => `memory${binding}[params.${name}_at / 4u + ${index}]`;
  const loadWords = `vec4u(${LANES.map((lane) => `load_word_${name}(4u * i + ${lane}u)`)})`;
  const storeWords = LANES.map((lane) => `store_word_${name}(4u * i + ${lane}u, value[${lane}]);`).join(" ");
  const load = cell === "vec4u" ? quad(`min(i, params.${name}_last / 4u)`) : loadWords;
  const store = cell === "vec4u" ? `${quad("i")} = value;` : storeWords;
  return [
    `fn load4_${name}(i: u32) -> vec4u { return ${load}; }`,
    `fn load4_unchecked_${name}(i: u32) -> vec4u { return ${cell === "vec4u" ? quad("i") : loadWords}; }`,
    `fn store4_${name}(i: u32, value: vec4u) { ${store} }`,
  ];
}

function narrowStore({ name, bits, skew }: Accessor): string {
  const [perWord, mask] = [32 / bits, 2 ** bits - 1];
  const place = `let place = i + ${skew / bits}u; let shift = place % ${perWord}u * ${bits}u;`;
  const clear = `and_${name}(place / ${perWord}u, ~(${mask}u << shift));`;
  return `${place} ${clear} or_${name}(place / ${perWord}u, (value & ${mask}u) << shift);`;
}

function elementAccessors(accessor: Accessor): string[] {
  const { name, bits, signed } = accessor;
  const [load, store] = [`load_word_${name}`, `store_word_${name}`];
  if (bits === 64) {
    return [
      `fn load_${name}(i: u32) -> vec2u { return vec2u(${load}(2u * i), ${load}(2u * i + 1u)); }`,
      `fn store_${name}(i: u32, value: vec2u) { ${store}(2u * i, value.x); ${store}(2u * i + 1u, value.y); }`,
    ];
  }
  const perWord = 32 / bits;
  const raised = `(word << (${32 - bits}u - ${bits}u * (i % ${perWord}u)))`;
  const extended = signed ? `u32(i32${raised} >> ${32 - bits}u)` : `${raised} >> ${32 - bits}u`;
  const element = (from: string): string =>
    bits === 32 ? `${from}(i)` : `unpack_${name}(${from}(i / ${perWord}u), i)`;
  return [
    `const PER_WORD_${name} = ${perWord}u;`,
    `fn unpack_${name}(word: u32, i: u32) -> u32 { return ${bits === 32 ? "word" : extended}; }`,
    `fn load_${name}(i: u32) -> u32 { return ${element(load)}; }`,
    `fn load_unchecked_${name}(i: u32) -> u32 { return ${element(`load_unchecked_word_${name}`)}; }`,
    `fn store_${name}(i: u32, value: u32) { ${bits === 32 ? `${store}(i, value);` : narrowStore(accessor)} }`,
  ];
}

/** One declaration each. A declaration names only those before it. */
export function declareAccessors(accessor: Accessor, cell: Cell | undefined): string[] {
  return [
    `const HAS_${accessor.name} = ${cell !== undefined};`,
    ...wordAccessors(accessor, cell),
    ...quadAccessors(accessor, cell),
    ...elementAccessors(accessor),
  ];
}
