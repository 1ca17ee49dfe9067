import {
  FAULT,
  type Geometry,
  MEMBER_LINK,
  type Operand,
  type Sampler,
  type SearchedTree,
  type Specimen,
} from "@samebits/core";
import { iota, NONE } from "../arrays.ts";
import { floats } from "../cases/data.ts";
import type { Random } from "../random.ts";
import type { Point } from "../reference/ray.ts";
import { meetingPairs, nearestHits } from "../reference/search.ts";
import { input, output, seeded, typeOf } from "./specimens.ts";

/** A chain of this many is deeper than any stack, and so is swept. */
const MEMBERS = 150;
const QUERIES = 131;

/** Gives a node's last left leaf, from its first and last leaves. */
type Shape = (first: number, last: number) => number;
const BALANCED: Shape = (first, last) => (first + last) >> 1;
const CHAIN: Shape = (_, last) => last - 1;

/** A tree's tables, with `boxOf` the range of each node's leaves. */
function tablesOf(leaves: number, shape: Shape, boxOf: (first: number, last: number) => Point) {
  const [links, splits, leafBoxes] = [4, 3, 1].map((width) => new Uint32Array(width * leaves));
  const nodes: number[] = [];
  const add = (first: number, last: number): number[] => {
    const box = nodes.push(...boxOf(first, last)) - 6;
    if (first === last) {
      leafBoxes[first] = box;
      return [box, MEMBER_LINK + first];
    }
    const split = shape(first, last);
    splits.set([box, first, last], 3 * split);
    links.set([...add(first, split), ...add(split + 1, last)], 4 * (split + 1));
    return [box, split + 1];
  };
  links.set(add(0, leaves - 1), 2);
  return { nodes: Float32Array.from(nodes), links, splits, leafBoxes };
}

function boxAround(points: readonly Point[]): Point {
  return [Math.min, Math.max].flatMap((pick) => [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis]))));
}

/** Half of them are small whole numbers, so that rays run along axes and through edges. */
const coordinate = (random: Random): number => Math.fround(random.below(4) + random.below(2) * random.fraction());

/** Each primitive is one of these triangles, or its box. Members and indices run backwards. */
function treeLike<G extends Geometry<Operand>>(like: SearchedTree<Operand, G>, triangles: Point[][], shape: Shape) {
  const backwards = (length: number): Uint32Array => iota(length).reverse();
  const ordered = triangles.toReversed();
  // With equal boxes a search goes left first, so a chain fills its stack.
  const boxOf = (first: number, last: number): Point =>
    shape === CHAIN ? [-9, -9, -9, 999, 9, 9] : boxAround(ordered.slice(first, last + 1).flat());
  const { nodes, links } = tablesOf(MEMBERS, shape, boxOf);
  const [real, vertices] = [like.geometry as Geometry<Operand>, triangles.flat()];
  const geometry: Geometry<Specimen> =
    real.kind === "boxes"
      ? { ...real, boxes: input(real.boxes, Float32Array.from(triangles.flatMap(boxAround))) }
      : {
          ...real,
          stride: 3,
          offset: 1,
          positions: input(
            real.positions,
            Float32Array.from([0, ...(real.indices ? vertices.reverse() : vertices).flat()]),
          ),
          indices:
            real.indices &&
            input(
              real.indices,
              new (typeOf<Uint32Array>(real.indices))(3 * MEMBERS).map((_, i) => 3 * MEMBERS - 1 - i),
            ),
        };
  const shift = like.numbers ? 7 : 0;
  const tree = {
    geometry,
    nodes: input(like.nodes, nodes),
    links: input(like.links, links),
    members: input(like.members, backwards(MEMBERS)),
    numbers:
      like.numbers &&
      input(
        like.numbers,
        iota(MEMBERS).map((primitive) => primitive + shift),
      ),
  };
  return { tree: tree as never, numbered: new Map(triangles.map((triangle, i) => [i + shift, triangle])) };
}

/** Triangle i is near x = spacing · i. */
function someTriangles(random: Random, spacing: number): Point[][] {
  const vertex = (i: number): Point => [
    Math.fround(spacing * i + coordinate(random)),
    coordinate(random),
    coordinate(random),
  ];
  return Array.from(iota(MEMBERS), (i) => [vertex(i), vertex(i), vertex(i)]);
}

export const link: Sampler<"link"> = function* (step) {
  const random = seeded();
  const tables = tablesOf(
    601,
    (first, last) => first + random.below(last - first),
    () => [0, 0, 0, 0, 0, 0],
  );
  const { leafBoxes, splits } = step.topology;
  const topology = { leafBoxes: input(leafBoxes, tables.leafBoxes), splits: input(splits, tables.splits) };
  const links = output(step.links, 601);
  yield { steps: [{ ...step, topology, links }], answers: async () => [[links, tables.links]] };
};

export const raycast: Sampler<"raycast"> = function* (step) {
  const random = seeded();
  for (const [shape, count] of [
    [BALANCED, QUERIES],
    [CHAIN, 9],
  ] as const) {
    const { tree, numbered } = treeLike(step.tree, someTriangles(random, 1 / 16), shape);
    const rays = floats(8 * count, (i) => (i % 4 < 3 ? coordinate(random) - (i & 4) / 2 : [0, 99][(i & 4) / 4]));
    // The hardware's floats must leave these rays to the integer ones.
    for (let i = 0; i < count; i += 5) rays[8 * i + 1] = 1e-40;
    const [primitives, distances, uv, hits] = [step.primitives, step.distances, step.uv, step.hits].map(
      (like) => like && output(like, count),
    );
    yield {
      steps: [{ ...step, tree, rays: input(step.rays, rays), primitives, distances, uv, hits }],
      async answers() {
        const nearest = nearestHits(numbered, rays);
        return [
          [primitives, nearest.primitives],
          [distances, nearest.distances],
          [uv, nearest.uv],
          [hits, Uint8Array.from(nearest.primitives, (number) => Number(number !== NONE))],
        ];
      },
    };
  }
};

/** Pairs come in any order, so most samples check only their number. The last has one pair, which is one too many. */
export const findPairs: Sampler<"findPairs"> = function* (step) {
  const random = seeded();
  for (const [shape, spacing] of [
    [BALANCED, 1],
    [CHAIN, 1],
    [BALANCED, 5],
  ] as const) {
    const triangles = someTriangles(random, spacing);
    triangles[9] = triangles[2];
    const { tree, numbered } = treeLike(step.tree, triangles, shape);
    const isLast = spacing > 1;
    const queries = step.boxes && (isLast ? [triangles[5]] : someTriangles(random, spacing)).map(boxAround);
    const boxes = step.boxes && input(step.boxes, Float32Array.from(queries?.flat() ?? []));
    const [found, firsts, seconds] = [output(step.found, 1), output(step.firsts, 9), output(step.seconds, 9)];
    yield {
      steps: [{ ...step, tree, boxes, found, firsts, seconds, limit: isLast ? 0 : 9999, fault: FAULT.pairs }],
      async answers() {
        const pairs = [
          ...meetingPairs(new Map([...numbered].map(([i, triangle]) => [i, boxAround(triangle)])), queries),
        ];
        if (!isLast) return [[found, Uint32Array.of(pairs.length)]];
        const [first, second] = pairs[0].map((number) => Uint32Array.of(number));
        return {
          answers: [
            [firsts, first],
            [seconds, second],
          ],
          faults: FAULT.pairs,
        };
      },
    };
  }
};
