import {
  FAULT,
  type Geometry,
  NO_SPLIT,
  type Operand,
  type Sample,
  type Sampler,
  SPLIT_WORDS,
  type Specimen,
} from "@samebits/core";
import { iota, NONE, wordsOf } from "../arrays.ts";
import { ordinaryFloats, wordsBelow } from "../cases/data.ts";
import type { Random } from "../random.ts";
import { mortonCodes, radixTree } from "../reference/build-bvh.ts";
import { type Box, type BoxSource, boxSource, toFloat, union } from "../reference/geometry.ts";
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
  const codes = wordsBelow(random, leaves, 4 * leaves).sort();
  const leafPrimitives = wordsBelow(random, leaves, primitives);
  const keys = Array.from(codes, (code, leaf) => (BigInt(code) << 32n) + BigInt(leaf));
  const nodes = radixTree(keys, leafPrimitives);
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
  return { codes, nodes, leafPrimitives, leafBoxes, splits };
}

export const morton: Sampler<"morton"> = function* (step, resize) {
  const count = resize(step.codes.rows, USUAL_PRIMITIVES);
  const { geometry, faulty, source } = shapesLike(seeded(), step.geometry, count);
  const codes = output(step.codes, count);
  const boxOf = (primitive: number): number[] => Array.from(source.box(primitive), toFloat);
  yield {
    steps: [{ ...step, geometry, codes }],
    answers: async () => [[codes, Uint32Array.from(mortonCodes(Array.from(iota(count), boxOf)))]],
  };
  if (faulty) yield { steps: [{ ...step, geometry: faulty, codes }], answers: async () => FAULT.vertex };
};

export const hierarchy: Sampler<"hierarchy"> = function* (step, resize) {
  const leaves = resize(step.codes.rows, USUAL_PRIMITIVES);
  const tree = randomTree(seeded(), leaves, leaves);
  const nodes = output(step.nodes, tree.nodes.length / step.nodes.width);
  const topology = {
    leafPrimitives: input(step.topology.leafPrimitives, tree.leafPrimitives),
    leafBoxes: output(step.topology.leafBoxes, leaves),
    splits: output(step.topology.splits, leaves),
  };
  yield {
    steps: [{ ...step, codes: input(step.codes, tree.codes), topology, nodes }],
    answers: async () => [
      [nodes, tree.nodes, (word) => word % NODE_WORDS >= LEFT],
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
