import {
  FAULT,
  type Geometry,
  NO_SPLIT,
  type Operand,
  type Sample,
  type Sampler,
  SPLIT_WORDS,
  type Specimen,
  type TriangleGeometry,
} from "@samebits/core";
import { iota, NONE, wordsOf } from "../arrays.ts";
import { ordinaryFloats, wordsBelow } from "../cases/data.ts";
import { columns, nestedBoxes } from "../cases/trees.ts";
import type { Random } from "../random.ts";
import { radixTree } from "../reference/build-bvh.ts";
import { type Box, type BoxSource, boxSource, union } from "../reference/geometry.ts";
import { treeKeys as keysOf } from "../reference/tree-keys.ts";
import { input, output, seeded, typeOf } from "./specimens.ts";

/** Enough tiles of leaves that some node covers several whole ones. */
const USUAL_LEAVES = 2001;
const USUAL_PRIMITIVES = 601;
const NODE_WORDS = 8;
const [LEFT, RIGHT] = [6, 7];

interface Shapes {
  readonly geometry: Geometry<Specimen>;
  /** The same with vertices that do not exist, if it has indices. */
  readonly faulty?: Geometry<Specimen>;
  readonly source: BoxSource;
}

function shapesLike(random: Random, like: Geometry<Operand>, count: number): Shapes {
  if (like.kind === "boxes") {
    const boxes = ordinaryFloats(random, 6 * count);
    return { geometry: { ...like, boxes: input(like.boxes, boxes) }, source: boxSource({ boxes }) };
  }
  const layout = { stride: 4, offset: 1 };
  const vertexCount = 3 * count;
  const positions = ordinaryFloats(random, layout.stride * vertexCount);
  const mesh = { ...like, ...layout, vertexCount, positions: input(like.positions, positions), indices: undefined };
  if (!like.indices) return { geometry: mesh, source: boxSource({ positions, ...layout }) };
  const indices = new (typeOf<Uint32Array>(like.indices))(3 * count).map(() => random.below(vertexCount));
  const geometry = { ...mesh, indices: input(like.indices, indices) };
  return { geometry, faulty: { ...geometry, vertexCount: 1 }, source: boxSource({ positions, indices, ...layout }) };
}

/** The radix tree over random codes, some of them equal, and the tables that describe it. */
function randomTree(random: Random, leaves: number, primitives: number) {
  const keys = BigUint64Array.from(
    wordsBelow(random, leaves, 4 * leaves),
    (code, i) => (BigInt(code) << 30n) + BigInt(i),
  ).sort();
  const nodes = radixTree(keys);
  const leafPrimitives = iota(leaves).map((leaf) => nodes[NODE_WORDS * (leaves - 1 + leaf) + RIGHT] % primitives);
  const leafBoxes = iota(leaves).map((leaf) => NODE_WORDS * (leaves - 1 + leaf));
  const splits = new Uint32Array(SPLIT_WORDS * leaves).fill(NO_SPLIT);
  /** Gives the node's last leaf. */
  const walk = (node: number, first: number): number => {
    const at = NODE_WORDS * node;
    if (nodes[at + LEFT] === NONE) return first;
    const split = walk(nodes[at + LEFT], first);
    const last = walk(nodes[at + RIGHT], split + 1);
    splits.set([at, first, last], SPLIT_WORDS * split);
    return last;
  };
  walk(0, 0);
  return { keys, nodes, leafPrimitives, leafBoxes, splits };
}

export const triangleBoxes: Sampler<"triangleBoxes"> = function* (step, resize) {
  const count = resize(step.boxes.rows, USUAL_PRIMITIVES);
  const { geometry, faulty, source } = shapesLike(seeded(), step.geometry, count);
  const boxes = output(step.boxes, count);
  const stepsOn = (shapes: Geometry<Specimen>): Sample["steps"] => [
    { ...step, geometry: shapes as TriangleGeometry<Specimen>, boxes },
  ];
  yield {
    steps: stepsOn(geometry),
    answers: async () => [[boxes, iota(6 * count).map((word) => source.box(Math.floor(word / 6))[word % 6])]],
  };
  if (faulty) yield { steps: stepsOn(faulty), answers: async () => FAULT.vertex };
};

export const treeKeys: Sampler<"treeKeys"> = function* (step, resize) {
  const count = resize(step.keys.rows, USUAL_PRIMITIVES);
  const random = seeded();
  // Several zones, one of which has columns, so that some nodes are squeezed.
  const { boxes } = nestedBoxes(random, count, [2 ** -20, 2 ** -40, 2 ** 20]);
  boxes.set(columns(random, count >> 2, 0, 100).boxes);
  const keys = output(step.keys, count);
  const rows = Array.from(iota(count), (row) => Array.from(boxes.subarray(6 * row, 6 * row + 6)));
  yield { steps: [{ ...step, boxes: input(step.boxes, boxes), keys }], answers: async () => [[keys, keysOf(rows)]] };
};

export const hierarchy: Sampler<"hierarchy"> = function* (step, resize) {
  const leaves = resize(step.keys.rows, USUAL_PRIMITIVES);
  const tree = randomTree(seeded(), leaves, leaves);
  const nodes = output(step.nodes, tree.nodes.length / step.nodes.width);
  const topology = {
    leafPrimitives: output(step.topology.leafPrimitives, leaves),
    leafBoxes: output(step.topology.leafBoxes, leaves),
    splits: output(step.topology.splits, leaves),
  };
  const leafCount = output(step.leafCount, 1);
  yield {
    steps: [{ ...step, keys: input(step.keys, tree.keys), topology, leafCount, nodes }],
    answers: async () => [
      [nodes, tree.nodes, (word) => word % NODE_WORDS >= LEFT],
      [leafCount, Uint32Array.of(leaves)],
      [topology.leafPrimitives, tree.leafPrimitives],
      [topology.leafBoxes, tree.leafBoxes],
      // The last row has only its first word.
      [topology.splits, tree.splits.subarray(0, 1 - SPLIT_WORDS)],
    ],
  };
};

/** The nodes of a `randomTree`, with each box the union of those below it. */
function refitted(nodes: Uint32Array, leaves: number, leafBox?: (leaf: number) => Box): Uint32Array {
  const result = nodes.slice();
  const fit = (node: number): Box => {
    const at = NODE_WORDS * node;
    const isLeaf = nodes[at + LEFT] === NONE;
    const box = isLeaf ? leafBox?.(node - (leaves - 1)) : union([fit(nodes[at + LEFT]), fit(nodes[at + RIGHT])]);
    if (box) result.set(box, at);
    return result.subarray(at, at + LEFT);
  };
  fit(0);
  return result;
}

export const refit: Sampler<"refit"> = function* (step, resize) {
  const random = seeded();
  const leaves = Math.max(1, resize(step.topology.leafBoxes.rows, USUAL_LEAVES));
  const tree = randomTree(random, leaves, USUAL_PRIMITIVES - 2);
  const shapes = step.geometry && shapesLike(random, step.geometry, USUAL_PRIMITIVES);
  const { leafSizes } = step.topology;
  const sizes = leafSizes ? wordsBelow(random, leaves, 4) : new Uint32Array(leaves).fill(1);
  const oldBoxes = wordsOf(ordinaryFloats(random, tree.nodes.length));
  const before = tree.nodes.map((word, i) => (i % NODE_WORDS < LEFT ? oldBoxes[i] : word));
  const nodes = input(step.nodes, before);
  const topology = {
    leafBoxes: input(step.topology.leafBoxes, tree.leafBoxes),
    leafPrimitives: input(step.topology.leafPrimitives, tree.leafPrimitives),
    leafSizes: leafSizes && input(leafSizes, sizes),
    splits: input(step.topology.splits, tree.splits),
  };
  const stepsOn = (geometry?: Geometry<Specimen>): Sample["steps"] => [{ ...step, nodes, topology, geometry }];
  yield {
    steps: stepsOn(shapes?.geometry),
    async answers() {
      const boxes = shapes && Array.from(iota(USUAL_PRIMITIVES), shapes.source.box);
      const { leafPrimitives: firsts } = tree;
      const leafBox = boxes && ((leaf: number) => union(boxes.slice(firsts[leaf], firsts[leaf] + sizes[leaf])));
      return [[nodes, refitted(before, leaves, leafBox)]];
    },
  };
  if (shapes?.faulty && !leafSizes) yield { steps: stepsOn(shapes.faulty), answers: async () => FAULT.vertex };
};
