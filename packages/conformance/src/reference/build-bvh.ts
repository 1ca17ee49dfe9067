import { iota, NONE } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { demand, demandInteger, demandOptions } from "./checks.ts";
import { boxSource, toFloat, union } from "./geometry.ts";
import { loadBvh, refit } from "./refit.ts";
import { numberBits, treeKeys } from "./tree-keys.ts";

/** The radix tree of Karras (2012) over rising keys: inner nodes first, from root 0, then the leaves in order. */
export function radixTree(keys: BigUint64Array): Uint32Array {
  const firstLeaf = keys.length - 1;
  const nodes = new Uint32Array(8 * (firstLeaf + keys.length));
  const build = (first: number, last: number, innerNumber: number): number => {
    if (first === last) {
      nodes.set([NONE, Number(BigInt.asUintN(numberBits(keys.length), keys[first]))], 8 * (firstLeaf + first) + 6);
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

export const buildBvh: Backend["buildBvh"] = async (geometry, options = {}) => {
  const { count: capacity, box } = boxSource(geometry);
  const { count = capacity } = options;
  demandOptions(options, ["count"]);
  demand(capacity > 0, "at least one primitive");
  demandInteger(count, 0, capacity);
  const nodes = new Uint32Array(8 * (2 * capacity - 1));
  if (count === 0) {
    nodes.set([...Array.from(union([])), NONE, NONE]);
    return loadBvh(nodes);
  }
  const keys = treeKeys(Array.from(iota(count), (primitive) => Array.from(box(primitive), toFloat)));
  nodes.set(radixTree(keys.sort()));
  const tree = await loadBvh(nodes);
  await refit(tree, geometry);
  return tree;
};
