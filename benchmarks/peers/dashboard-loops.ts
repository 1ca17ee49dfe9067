// The dashboard's queries as hand-written loops. They read only the low words of 64-bit columns, which a user may do
// who knows that the numbers are small.
import { DISTANCE_BINS, HEAT_MAP, MOST_MILES } from "../../examples/dashboard.ts";
import type { FlightColumns } from "../columns/flights.ts";

/** Row r is at `r << shift`. */
function lowWords(column: Int16Array | BigInt64Array): [numbers: Int16Array | Int32Array, shift: number] {
  if (column instanceof Int16Array) return [column, 0];
  return [new Int32Array(column.buffer, column.byteOffset, 2 * column.length), 1];
}

const unpacked = new WeakMap<object, Uint8Array>();

/** A byte for each row. Like the example, the loops unpack the bitmap only once. */
export function validBytes(flights: FlightColumns): Uint8Array {
  const bitmap = flights.validity as Uint8Array;
  const bytes =
    unpacked.get(flights) ?? Uint8Array.from(flights.origin, (_, row) => (bitmap[row >> 3] >> (row & 7)) & 1);
  unpacked.set(flights, bytes);
  return bytes;
}

export function countLate(flights: FlightColumns, valid: Uint8Array, late: number, short: number): number {
  const [[delay, shift], [distance]] = [lowWords(flights.delay), lowWords(flights.distance)];
  const rows = flights.origin.length;
  let count = 0;
  for (let row = 0; row < rows; row++) {
    // Sign bits take the place of branches, which would often be mispredicted.
    const passes = ((late - delay[row << shift]) & (distance[row << shift] - short)) >>> 31;
    count = (count + (passes & valid[row])) | 0;
  }
  return count;
}

export function distanceHistogram(flights: FlightColumns): Uint32Array {
  const [distance, shift] = lowWords(flights.distance);
  const rows = flights.origin.length;
  const counts = new Uint32Array(DISTANCE_BINS.bins);
  for (let row = 0; row < rows; row++) {
    // A constant divisor becomes a multiplication.
    const bin = ((distance[row << shift] >>> 0) / 50) >>> 0;
    if (bin < 100) counts[bin]++;
  }
  return counts;
}

export function heatMap(flights: FlightColumns): Uint32Array {
  const [[delay, shift], [distance]] = [lowWords(flights.delay), lowWords(flights.distance)];
  const rows = flights.origin.length;
  const counts = new Uint32Array(HEAT_MAP.side ** 2);
  for (let row = 0; row < rows; row++) {
    const y = (delay[row << shift] + 64) >>> 2;
    const x = distance[row << shift] >>> 6;
    if ((x | y) < 64) counts[(y << 6) | x]++;
  }
  return counts;
}

/** Keeps the best so far in order. Few rows get past the test against the last of them. */
export function worstDelays(flights: FlightColumns): { delays: Int32Array; rows: Uint32Array } {
  const [delay, shift] = lowWords(flights.delay);
  const length = flights.origin.length;
  const [delays, rows] = [new Int32Array(100).fill(-(2 ** 31)), new Uint32Array(100)];
  let least = delays[99];
  for (let row = 0; row < length; row++) {
    const minutes = delay[row << shift];
    if (minutes <= least) continue;
    let place = 99;
    for (; place > 0 && delays[place - 1] < minutes; place--) {
      delays[place] = delays[place - 1];
      rows[place] = rows[place - 1];
    }
    delays[place] = minutes;
    rows[place] = row;
    least = delays[99];
  }
  return { delays, rows };
}

export function distinctBySet(flights: FlightColumns): Int32Array {
  const [distance, shift] = lowWords(flights.distance);
  const rows = flights.origin.length;
  const seen = new Set<number>();
  for (let row = 0; row < rows; row++) seen.add(distance[row << shift]);
  return Int32Array.from(seen).sort();
}

export function distinctByTable(flights: FlightColumns): number[] {
  const [distance, shift] = lowWords(flights.distance);
  const rows = flights.origin.length;
  const seen = new Uint8Array(MOST_MILES);
  for (let row = 0; row < rows; row++) seen[distance[row << shift]] = 1;
  const distinct = [];
  for (let miles = 0; miles < MOST_MILES; miles++) if (seen[miles]) distinct.push(miles);
  return distinct;
}

export function delaysByOrigin(flights: FlightColumns): Record<"size" | "sum" | "min" | "max", Int32Array> {
  const [delay, shift] = lowWords(flights.delay);
  const { origin } = flights;
  const [size, sum, min, max] = [0, 0, 2 ** 15 - 1, -(2 ** 15)].map((start) =>
    new Int32Array(flights.airports.length).fill(start),
  );
  for (let row = 0; row < origin.length; row++) {
    const airport = origin[row];
    const minutes = delay[row << shift];
    size[airport]++;
    sum[airport] += minutes;
    if (minutes < min[airport]) min[airport] = minutes;
    if (minutes > max[airport]) max[airport] = minutes;
  }
  return { size, sum, min, max };
}

/** Its sums are rounded at every step, so they depend on the order of the rows. */
export function kilometresByOrigin({ kilometres, origin, airports }: FlightColumns): Float64Array {
  const sum = new Float64Array(airports.length);
  for (let row = 0; row < origin.length; row++) sum[origin[row]] += kilometres[row];
  return sum;
}
