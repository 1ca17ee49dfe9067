// Plain loops for even bins and totals by key, each unrolled four times and compiled for its own arrays. They round as
// they go, which is less work than being exact.
import { EVERY_OP, evenBins, leastLabels, totalsByKey } from "../group-workloads.ts";
import { loop, SHORT } from "./loops.ts";
import { closureFrom } from "./specialise.ts";

type Numbers = Int16Array | Uint32Array | Float32Array | Float64Array;

/** Gives the function that runs `start`, then `eachRow` with `value` set to `values[row]`, and returns `result`. */
function overRows(
  arrays: { values: Numbers } & Record<string, unknown>,
  start: string,
  eachRow: string,
  result: string,
): () => unknown {
  const body = (row: string): string => `{ const row = ${row}, value = values[row]; ${eachRow} }`;
  const run = closureFrom<(rows: number) => unknown>(
    arrays,
    `(rows) => {
      ${start}
      let first = 0;
      for (; first < (rows & ~3); first = (first + 4) | 0) { ${[0, 1, 2, 3].map((i) => body(`first | ${i}`)).join("")} }
      for (; first < rows; first++) ${body("first")}
      return ${result};
    }`,
  );
  for (let i = 0; i < 50; i++) run(Math.min(arrays.values.length, 8003));
  return () => run(arrays.values.length);
}

type Ranged = [values: Numbers, options: { bins: number; range: [number, number] }];
type Keyed = [values: Numbers, keys: Uint32Array, options: { bins: number; into: Uint32Array }];

export const EVEN_LOOP = loop(evenBins(SHORT, "f32"), ([values, { bins, range }]: Ranged) => {
  const [low, high] = range;
  return overRows(
    { values, low, high, scale: bins / (high - low), counts: new Uint32Array(bins) },
    "let outside = 0; counts.fill(0);",
    `if (value >= low && value < high) counts[((value - low) * scale) | 0]++;
    else if (value === high) counts[counts.length - 1]++;
    else outside++;`,
    "{ counts, outside }",
  );
});

/** It sums in doubles, and rounds those to the values' type. */
export const SUM_LOOP = loop(totalsByKey(SHORT, 16, "f32", ["sum"]), ([values, keys, { bins }]: Keyed) => {
  const doubles = new Float64Array(bins);
  const sum = values instanceof Float32Array ? new Float32Array(bins) : doubles;
  const result = "{ sum: (sum === doubles || sum.set(doubles), sum) }";
  return overRows({ values, keys, doubles, sum }, "doubles.fill(0);", "doubles[keys[row]] += value;", result);
});

/** For 16-bit values. A group's totals lie together. */
export const TOTALS_LOOP = loop(totalsByKey(SHORT, 16, "i16", EVERY_OP), ([values, keys, { bins }]: Keyed) => {
  const empty = new Int32Array(4 * bins).map((_, i) => [0, 0, 32_767, -32_768][i % 4]);
  const totals = empty.slice();
  const column = (total: number): Int32Array => totals.filter((_, i) => i % 4 === total);
  return overRows(
    { values, keys, empty, totals, column },
    "totals.set(empty);",
    `const slot = keys[row] << 2;
    totals[slot]++;
    totals[slot | 1] += value;
    if (value < totals[slot | 2]) totals[slot | 2] = value;
    if (value > totals[slot | 3]) totals[slot | 3] = value;`,
    "{ size: new Uint32Array(column(0)), sum: column(1), min: new Int16Array(column(2)), max: new Int16Array(column(3)) }",
  );
});

/** Labels are below 2^31, so a difference's sign picks the lesser with no branch to guess. */
export const LEAST_LOOP = loop(leastLabels(SHORT, SHORT), ([values, indices, { into }]: Keyed) =>
  overRows(
    { values, indices, into, least: into.slice() },
    "least.set(into);",
    `const index = indices[row], held = least[index] | 0, difference = ((value | 0) - held) | 0;
    least[index] = held + (difference & (difference >> 31));`,
    "least",
  ),
);
