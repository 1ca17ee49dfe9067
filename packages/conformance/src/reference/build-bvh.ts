import { iota, NONE } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { demand } from "./checks.ts";
import { boxSource, toBits, toFloat } from "./geometry.ts";
import { loadBvh, refit } from "./refit.ts";

const AXES = [0, 1, 2];
const CELL_BITS = 10;

/** The least and greatest finite number on an axis, or 0 and 0. */
function finiteRange(boxes: readonly number[][], axis: number): [lo: number, hi: number] {
  const finite = boxes.flatMap((box) => [box[axis], box[axis + 3]]).filter(Number.isFinite);
  if (finite.length === 0) return [0, 0];
  return [finite.reduce((a, b) => Math.min(a, b)), finite.reduce((a, b) => Math.max(a, b))];
}

/** 30-bit codes of the boxes' centres in a cubic grid. Every step is exact, so that integer kernels can match it. */
export function mortonCodes(boxes: readonly number[][]): number[] {
  const ranges = AXES.map((axis) => finiteRange(boxes, axis));
  const exponent = Math.max(1, ...ranges.flat().map((x) => (toBits(x) >>> 23) & 0xff));
  const scale = 2 ** (156 - exponent);
  const fixed = (x: number): number => Math.trunc(x * scale);
  const extent = Math.max(...ranges.map(([lo, hi]) => 2 * (fixed(hi) - fixed(lo))));
  const cellSize = Math.floor(extent / 2 ** CELL_BITS) + 1;
  return boxes.map((box) => {
    let code = 0;
    for (const axis of AXES) {
      const [lo] = ranges[axis];
      const fromLo = (x: number): number => (Number.isFinite(x) ? fixed(x) - fixed(lo) : 0);
      const cell = Math.floor((fromLo(box[axis]) + fromLo(box[axis + 3])) / cellSize);
      for (let bit = 0; bit < CELL_BITS; bit++) code |= ((cell >> bit) & 1) << (3 * bit + 2 - axis);
    }
    return code;
  });
}

/** The radix tree of Karras (2012) over rising keys: inner nodes first, from root 0, then the leaves in order. */
export function radixTree(keys: readonly bigint[], primitives: Uint32Array): Uint32Array {
  const firstLeaf = keys.length - 1;
  const nodes = new Uint32Array(8 * (firstLeaf + keys.length));
  const build = (first: number, last: number, innerNumber: number): number => {
    if (first === last) {
      nodes.set([NONE, primitives[first]], 8 * (firstLeaf + first) + 6);
      return firstLeaf + first;
    }
    const highestDifference = BigInt((keys[first] ^ keys[last]).toString(2).length - 1);
    let split = first;
    while (((keys[split + 1] >> highestDifference) & 1n) === 0n) split++;
    nodes.set([build(first, split, split), build(split + 1, last, split + 1)], 8 * innerNumber + 6);
    return innerNumber;
  };
  build(0, keys.length - 1, 0);
  return nodes;
}

export const buildBvh: Backend["buildBvh"] = async (geometry) => {
  const { count, box } = boxSource(geometry);
  demand(count > 0, "at least one primitive");
  const codes = mortonCodes(Array.from(iota(count), (primitive) => Array.from(box(primitive), toFloat)));
  const primitives = iota(count).sort((a, b) => codes[a] - codes[b] || a - b);
  const keys = Array.from(primitives, (primitive, leaf) => (BigInt(codes[primitive]) << 32n) + BigInt(leaf));
  const tree = await loadBvh(radixTree(keys, primitives));
  await refit(tree, geometry);
  return tree;
};
