// The dashboard's queries as the fastest JavaScript that we could write. Each loop is unrolled four times and compiled
// for its own arrays. It reads only the low words of 64-bit columns, as a user may who knows that the numbers are small.
import type { FlightColumns } from "../columns/flights.ts";
import { closureFrom } from "./specialise.ts";

/** An answer's columns, in the order of its SQL. */
export type Columns = readonly ArrayLike<number | bigint>[];

/** Sets a loop up, and gives the function that runs it. */
export type Loop = (flights: FlightColumns) => () => Columns;

/** In `eachRow`, `row` is the row's number and `at` is its place in `delay` and `distance`. */
function loopOf(start: string, eachRow: string, result: string): Loop {
  return (flights) => {
    const { validity, origin, kilometres } = flights;
    const [delay, distance] = [flights.delay, flights.distance].map((column) =>
      column instanceof Int16Array ? column : new Int32Array(column.buffer, column.byteOffset, 2 * column.length),
    );
    // Like the example, it unpacks the bitmap only once.
    const valid = validity && Uint8Array.from(origin, (_, row) => (validity[row >> 3] >> (row & 7)) & 1);
    const shift = delay instanceof Int16Array ? 0 : 1;
    const body = (row: string): string => `{ const row = ${row}, at = row << ${shift}; ${eachRow} }`;
    const run = closureFrom<(rows: number) => Columns>(
      { delay, distance, origin, kilometres, valid, airports: flights.airports.length },
      `(rows) => {
        ${start}
        let first = 0;
        for (; first < (rows & ~3); first = (first + 4) | 0) { ${[0, 1, 2, 3].map((i) => body(`first | ${i}`)).join("")} }
        for (; first < rows; first++) ${body("first")}
        return ${result};
      }`,
    );
    for (let i = 0; i < 200; i++) run(Math.min(origin.length, 2003));
    return () => run(origin.length);
  };
}

/** Sign bits take the place of branches, which would often be mispredicted. */
export const countLate = (late: number, short: number): Loop =>
  loopOf(
    "let count = 0;",
    `count = (count + ((((${late} - delay[at]) & (distance[at] - ${short})) >>> 31) & valid[row])) | 0;`,
    "[[count]]",
  );

export const distanceHistogram = loopOf(
  "const counts = new Int32Array(100);",
  "const bin = ((distance[at] >>> 0) / 50) >>> 0; if (bin < 100) counts[bin]++;",
  "[counts]",
);

export const heatMap = loopOf(
  "const counts = new Int32Array(4096);",
  "const y = (delay[at] + 64) >>> 2, x = distance[at] >>> 6; if ((x | y) < 64) counts[(y << 6) | x]++;",
  "[counts]",
);

/** Keeps the best so far in order. Few rows get past the test against the last of them. */
export const worstDelays = loopOf(
  "const delays = new Int32Array(100).fill(-1e9), places = new Int32Array(100); let least = -1e9;",
  `if (delay[at] > least) {
    let place = 99;
    for (; place > 0 && delays[place - 1] < delay[at]; place--) {
      delays[place] = delays[place - 1];
      places[place] = places[place - 1];
    }
    delays[place] = delay[at];
    places[place] = row;
    least = delays[99];
  }`,
  "[delays, places]",
);

export const distinctBySet = loopOf(
  "const seen = new Set();",
  "seen.add(distance[at]);",
  "[Int32Array.from(seen).sort()]",
);

/** A table of recent values spares the set most of its work, whatever their range. */
export const distinctByCachedSet = loopOf(
  "const seen = new Set(), recent = new Int32Array(16384).map((_, slot) => slot + 1);",
  "const miles = distance[at]; if (recent[miles & 16383] !== miles) seen.add((recent[miles & 16383] = miles));",
  "[Int32Array.from(seen).sort()]",
);

/** No flight is longer than half the equator. */
const MOST_MILES = 12_500;

/** It relies on a known range, which the other ways do not need. */
export const distinctByTable = loopOf(
  `const seen = new Uint8Array(${MOST_MILES});`,
  "seen[distance[at]] = 1;",
  "[seen.reduce((list, isSeen, miles) => (isSeen && list.push(miles), list), [])]",
);

/** An airport's four totals lie side by side. */
export const delaysByOrigin = loopOf(
  "const totals = new Int32Array(4 * airports).map((_, i) => [0, 0, 32767, -32768][i & 3]);",
  `const slot = origin[row] << 2, minutes = delay[at];
  totals[slot]++;
  totals[slot | 1] += minutes;
  if (minutes < totals[slot | 2]) totals[slot | 2] = minutes;
  if (minutes > totals[slot | 3]) totals[slot | 3] = minutes;`,
  "[0, 1, 2, 3].map((total) => totals.filter((_, i) => (i & 3) === total))",
);

/** Its sums are rounded at every step, so they depend on the order of the rows. */
export const kilometresByOrigin = loopOf(
  "const sums = new Float64Array(airports);",
  "sums[origin[row]] += kilometres[row];",
  "[sums]",
);
