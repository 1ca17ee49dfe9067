import type { Primitives } from "../backend.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { floatsWithExponents, noise, specials } from "./data.ts";
import { LOADED_TREES, lattice, meshBvh, shapedTree, soup } from "./scenes.ts";
import { coordinates, someMesh } from "./trees.ts";

const PRIMITIVES = 301;
const ROOM = { maxPairs: 50_000 };

/** Boxes in a cube of 100, each of which meets a few others. */
function crowd(random: Random, count: number, centre = 0): Float32Array {
  const boxes = coordinates(random, 6 * count, centre);
  const size = 150 / Math.cbrt(count);
  for (let i = 0; i < boxes.length; i++) if (i % 6 >= 3) boxes[i] = boxes[i - 3] + size * random.fraction();
  return boxes;
}

const equalBoxes = (count: number): Primitives => ({ boxes: new Float32Array(6 * count).fill(1) });
const EVERYTHING = Float32Array.of(-Infinity, -Infinity, -Infinity, Infinity, Infinity, Infinity);

/** Floats that serve as boxes and as vertices. Most boxes of random numbers are inside out, and so empty. */
const NUMBERS: Record<string, (random: Random, length: number) => Float32Array> = {
  "touching and flat, with both zeros": lattice,
  "NaN and infinite": (random, length) => specials(random, Float32Array, length),
  subnormal: (random, length) => floatsWithExponents(random, length, 0, 0),
  "random bits": (random, length) => noise(random, Float32Array, length),
  "far from the origin": (random, length) => crowd(random, length / 6, 3e7),
};

export function overlapsCases(): Case[] {
  const list = new CaseList("overlaps");
  list.essential("boxes with each other", (random) => [{}, { boxes: crowd(random, PRIMITIVES) }, { maxPairs: 2000 }]);
  list.add("query boxes with a count, in interleaved triangles", (random) => [
    {},
    someMesh(random, 40, Uint16Array, { stride: 5, offset: 1 }),
    { boxes: crowd(random, 90), count: 70, maxPairs: 2000 },
  ]);
  list.cases[1] = { ...list.cases[1], everyStyle: true };
  for (const count of [1, 2, 129, 3001]) {
    list.add(`${count} boxes, with no maxPairs`, (random) => [{}, { boxes: crowd(random, count) }, {}]);
  }
  list.add("no query boxes", () => [{}, equalBoxes(2), { boxes: new Float32Array(0), maxPairs: 1 }]);
  list.add("no pair and no room", () => [{}, equalBoxes(1), { maxPairs: 0 }]);
  list.add("exactly maxPairs", () => [{}, equalBoxes(10), { maxPairs: 45 }]);
  list.add("many more pairs than boxes", () => [{}, equalBoxes(PRIMITIVES), {}]);
  list.sizes("query boxes", [SEVERAL_TILES, THREADED, MILLION], (random, count) => [
    {},
    { boxes: crowd(random, 4) },
    { boxes: crowd(random, count), maxPairs: 4 * count },
  ]);
  for (const [name, numbers] of Object.entries(NUMBERS)) {
    list.add(`boxes: ${name}`, (random) => [{}, { boxes: numbers(random, 6 * PRIMITIVES) }, ROOM]);
    list.add(`triangles: ${name}`, (r) => [
      {},
      { positions: numbers(r, 9 * 100) },
      { boxes: numbers(r, 6 * 200), ...ROOM },
    ]);
  }

  for (const count of [0, 1, 30])
    list.add(`a tree of the first ${count} boxes`, () => [{ count }, equalBoxes(60), ROOM]);
  for (const [name, tree] of Object.entries(LOADED_TREES)) {
    list.add(name, (random) => [tree(random, FEW), { boxes: crowd(random, FEW) }, ROOM]);
  }
  for (const mode of ["direct", "indirect"] as const) {
    list.add(`three-mesh-bvh, ${mode}`, (random) => [...meshBvh(random, mode), ROOM]);
    list.add(`three-mesh-bvh, ${mode}, query boxes`, (r) => [...meshBvh(r, mode), { boxes: crowd(r, 99), ...ROOM }]);
  }
  for (const shape of ["left chain", "right chain"] as const) {
    list.sizes(`a box around a ${shape}`, [shape === "left chain" ? MILLION : THREADED], (random, count) => [
      shapedTree(random, count, shape),
      soup(random, count),
      { boxes: Float32Array.of(...crowd(random, 2), ...EVERYTHING), maxPairs: 3 * count },
    ]);
  }

  list.faults("one pair more than maxPairs", () => [{}, equalBoxes(10), { maxPairs: 44 }]);
  list.faults("a great many equal boxes", () => [{}, equalBoxes(THREADED), ROOM]);
  list.faults("a million equal boxes, with no maxPairs", () => [{}, equalBoxes(MILLION), {}], "large");
  list.refuses({
    "a partial query box": [{}, equalBoxes(2), { boxes: new Float32Array(5) }],
    "a count without query boxes": [{}, equalBoxes(2), { count: 1 }],
    "a negative maxPairs": [{}, equalBoxes(2), { maxPairs: -1 }],
    "too few boxes": [{ geometry: equalBoxes(2) }, equalBoxes(1), {}],
  });
  return list.cases;
}

export const typicalOverlaps: Typical<"overlaps"> = (random, words) => {
  const count = 1 + Math.floor(words / 6);
  return [{}, { boxes: crowd(random, 3) }, { boxes: crowd(random, count), maxPairs: 3 * count }];
};
