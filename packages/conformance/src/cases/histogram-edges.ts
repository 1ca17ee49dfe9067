// Edges of another type than the values, and even bins.
import type { Constructor } from "../arrays.ts";
import type { Random } from "../random.ts";
import { type CaseList, FEW, MILLIONS, SEVERAL_TILES, THREADED } from "./case.ts";
import { noise, ordinaryFloats, specials } from "./data.ts";
import { arrayFrom, NUMBER_ARRAYS, type Numbers } from "./groups.ts";

/** Where some type ends, or stops holding every integer. */
const BORDERS = [0, 7, 8, 15, 16, 24, 31, 32, 53, 63, 64].flatMap((bits) =>
  [-1025n, -65n, -1n, 0n, 1n, 129n].flatMap((step) => [2n ** BigInt(bits) + step, step - 2n ** BigInt(bits)]),
);
const FRACTIONS = [2 ** -1074, 2 ** -150, 2 ** -149, 0.1, 0.5, 127.5, 2 ** 31 - 0.5, 2 ** 32 - 0.5, 1e38, 1e39, 1e300];

/** The numbers of this type that are next to those of the others. */
function nearBorders(type: Constructor<Numbers>): Numbers {
  const fractions = type.name.startsWith("Float") ? [...FRACTIONS, Infinity].flatMap((size) => [size, -size]) : [];
  return arrayFrom(type, [...BORDERS, ...fractions]);
}

/** Values on the edges of even bins, a little to each side, and anywhere near them. */
function aroundEdges(random: Random, length: number, bins: number, [low, high]: readonly number[]): number[] {
  return Array.from({ length }, (_, i) => {
    const edge = low + (random.below(bins + 3) - 1) * ((high - low) / bins);
    const nudge = random.pick([0, 1, edge / 2 ** 23, edge / 2 ** 52, (random.fraction() * (high - low)) / bins]);
    return i % 2 === 0 ? edge + nudge : edge - nudge;
  });
}

const RANGES: Record<string, [bins: number, range: [number, number]]> = {
  "a subnormal width that is rounded up": [5, [0, 1.5e-323]],
  "whole edges": [100, [-60, 440]],
  "edges between integers": [97, [0.3, 1234.5]],
  "bins narrower than 1": [300, [3, 50]],
  "a range far from zero": [64, [2 ** 40, 2 ** 40 + 86_400]],
  "a range of 33 bits": [50, [-(2 ** 32), 2 ** 32]],
  "a range of 65 bits": [50, [-(2 ** 64), 2 ** 64]],
  "a tiny range": [10, [-1e-44, 1e-44]],
  "an empty range": [3, [5, 5]],
};

export function addEdgeCases(list: CaseList<"histogram">): void {
  for (const type of NUMBER_ARRAYS) {
    for (const edgeType of type.BYTES_PER_ELEMENT >= 4 ? NUMBER_ARRAYS : [Float64Array]) {
      // The second lacks some edges at each end, so that it ends among the values.
      for (const trims of [false, true]) {
        list.add(`${type.name} between ${trims ? "some " : ""}edges of ${edgeType.name}`, (random) => {
          const edges = nearBorders(edgeType).sort();
          const [begin, end] = trims ? [random.below(60), -1 - random.below(60)] : [0, edges.length];
          return [nearBorders(type), { edges: edges.slice(begin, end) }];
        });
      }
    }
    for (const [name, [bins, range]] of Object.entries(RANGES)) {
      list.add(`${type.name} in ${name}`, (random) => [
        arrayFrom(type, aroundEdges(random, 3001, bins, range)),
        { bins, range },
      ]);
    }
    for (const range of [
      [-2e19, -1e19],
      [1e20, 2e20],
      [0.25, 0.75],
      [-0.75, -0.25],
    ] as const) {
      list.add(`special ${type.name} from ${range.join(" to ")}`, (random) => [
        specials(random, type, FEW),
        { bins: 2, range },
      ]);
    }
  }
  // A value on an edge, or just below one, sends its neighbours the slow way too. So here those are rare.
  for (const type of [Float32Array, Float64Array] as Constructor<Numbers>[]) {
    for (const [name, [bins, [low, high]]] of Object.entries(RANGES)) {
      list.add(`${type.name} seldom on an edge, in ${name}`, (random) => {
        const values = arrayFrom(
          type,
          Array.from({ length: SEVERAL_TILES }, () => low + (1.2 * random.fraction() - 0.1) * (high - low)),
        );
        values.set([NaN, Infinity, -Infinity, 3e38, -3e38] as never, 9);
        values.set(aroundEdges(random, 3, bins, [low, high]) as never, SEVERAL_TILES - 3);
        return [values, { bins, range: [low, high] }];
      });
    }
  }
  list.essential("doubles in even bins, with a count", (random) => [
    arrayFrom(Float64Array, aroundEdges(random, SEVERAL_TILES, 20, [0, 1])),
    { bins: 20, range: [0, 1], count: 4099 },
  ]);
  list.add("integers between infinite edges", (random) => [
    noise(random, BigInt64Array, FEW),
    { edges: Float64Array.of(-Infinity, -Infinity, 0, Infinity, Infinity) },
  ]);
  list.sizes("floats in even bins", [THREADED, MILLIONS], (random, length) => [
    ordinaryFloats(random, length),
    { bins: 17, range: [-50, 70] },
  ]);
}
