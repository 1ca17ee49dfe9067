// The queries of a dashboard over Arrow columns of flights. The columns are uploaded once, and stay resident.
// Each query is a chain: give it to `compute.prepare.chain`, and run that whenever the columns or a filter change.
import type { Data as Batch, Vector } from "apache-arrow";
import type { ChainBuilder, Compute, DeviceArray, Table, TypedArray, Value } from "samebits";

/** Small files hold these columns in 16 bits, and large ones in 64. The queries take either. */
export type Integers = Int16Array | BigInt64Array;
type Words = DeviceArray<Uint32Array>;

export const NO_ROW = 0xffffffff;

export interface Column<A extends TypedArray> {
  readonly values: DeviceArray<A>;
  /** A byte for each row, which is 0 for a null. It is absent if there are none. */
  readonly valid?: DeviceArray<Uint8Array> | undefined;
}

export interface Flights {
  /** In minutes. It is null for a flight that was cancelled. */
  readonly delay: Column<Integers>;
  readonly distance: DeviceArray<Integers>;
  readonly kilometres: DeviceArray<Float64Array>;
  /** Indices into the dictionary of airports. */
  readonly origin: DeviceArray<Int32Array>;
  readonly destination: DeviceArray<Int32Array>;
  readonly airports: number;
}

/** Of a dictionary column, it uploads the indices. */
export async function uploadColumn<A extends TypedArray>(compute: Compute, vector: Vector): Promise<Column<A>> {
  const values = (await compute.alloc(vector.data[0].values.constructor, vector.length)) as DeviceArray<A>;
  const valid = vector.nullCount > 0 ? await compute.alloc(Uint8Array, vector.length) : undefined;
  let first = 0;
  for (const batch of vector.data) {
    await values.write(batch.values.subarray(0, batch.length), first);
    if (valid) await unpackValidity(compute, batch, valid.subarray(first, first + batch.length));
    first += batch.length;
  }
  return { values, valid };
}

/** Arrow keeps a bit for each row, and no bitmap where a batch has no nulls. */
function unpackValidity(compute: Compute, batch: Batch, out: DeviceArray<Uint8Array>): Promise<unknown> {
  const isValid = (row: Value<"u32">, { bitmap }: { bitmap: Table<"u32"> }): Value<"bool"> => {
    const bit = row.add(batch.offset);
    return bitmap.at(bit.shr(3)).shr(bit.and(7)).and(1).ne(0);
  };
  if (batch.nullCount === 0) return out.write(new Uint8Array(batch.length).fill(1));
  return compute.map(batch.length, isValid, { tables: { bitmap: batch.nullBitmap }, out });
}

/** The input of a `map` over both columns. Its rows have `valid` only if some delay is null. */
function delayAndDistance({ delay, distance }: Flights) {
  const columns = { delay: delay.values, distance };
  return (delay.valid ? { ...columns, valid: delay.valid } : columns) as typeof columns & {
    valid: DeviceArray<Uint8Array>;
  };
}

const unlessNull = (condition: Value<"bool">, valid?: Value<"u32">): Value<"bool"> =>
  valid ? condition.and(valid.ne(0)) : condition;

/** `SELECT count(*) WHERE delay > limits[0] AND distance < limits[1]`. A slider writes `limits`. */
export async function countLate(chain: ChainBuilder, flights: Flights, limits: DeviceArray<Int32Array>) {
  // Widening a limit is done once, where narrowing a column would be done in every row.
  const exceeds = (a: Value<"i16" | "i32" | "i64">, b: Value<"i16" | "i32" | "i64">): Value<"bool"> =>
    flights.distance.type === "BigInt64Array"
      ? a.to(BigInt64Array).gt(b.to(BigInt64Array))
      : a.to(Int32Array).gt(b.to(Int32Array));
  const passes = await chain.map(
    delayAndDistance(flights),
    ({ delay, distance, valid }, { limits }) =>
      unlessNull(exceeds(delay, limits.at(0)).and(exceeds(limits.at(1), distance)), valid),
    { tables: { limits } },
  );
  return { late: await chain.reduce(passes) };
}

export const DISTANCE_BINS = { bins: 100, range: [0, 5000] } as const;

export async function distanceHistogram(chain: ChainBuilder, { distance }: Flights) {
  const { counts } = await chain.histogram(distance, DISTANCE_BINS);
  return { counts };
}

/** The heat map has 64 by 64 cells, of 4 minutes from 64 early, and of 64 miles. */
export const HEAT_MAP = { side: 64, earliest: -64, minuteBits: 2, mileBits: 6 } as const;

export async function heatMap(chain: ChainBuilder, flights: Flights) {
  const { side, earliest, minuteBits, mileBits } = HEAT_MAP;
  const cells = await chain.map(delayAndDistance(flights), ({ delay, distance, valid }) => {
    // As unsigned numbers, the cells before the first lie far past the last.
    const y = delay.to(Int32Array).sub(earliest).bitsAs(Uint32Array).shr(minuteBits);
    const x = distance.to(Int32Array).bitsAs(Uint32Array).shr(mileBits);
    const isInside = unlessNull(x.max(y).lt(side), valid);
    return isInside.select(y.mul(side).add(x), side * side).to(Uint16Array);
  });
  const { counts } = await chain.histogram(cells, { bins: side * side });
  return { counts };
}

/** The delays that are not null, their rows, and how many there are. */
async function knownDelays(chain: ChainBuilder, { delay }: Flights) {
  if (!delay.valid) return { values: delay.values, count: undefined, indices: undefined };
  return chain.compact(delay.values, delay.valid, { indices: true });
}

/** `SELECT row, delay WHERE delay IS NOT NULL ORDER BY delay DESC, row LIMIT 100`. Spare places have `NO_ROW`. */
export async function worstDelays(chain: ChainBuilder, flights: Flights) {
  const known = await knownDelays(chain, flights);
  const { keys, indices } = await chain.topK(known.values, 100, { count: known.count });
  if (!known.indices) return { delays: keys, rows: indices };
  const rows = await chain.map(indices, (place, { rows }) => place.eq(NO_ROW).select(place, rows.at(place)), {
    tables: { rows: known.indices },
  });
  return { delays: keys, rows };
}

/**
 * `SELECT row, delay WHERE delay IS NOT NULL ORDER BY delay, row`, and `quantile_disc` of each fraction. With no such
 * rows the quantiles are 0.
 */
export async function orderByDelay(chain: ChainBuilder, flights: Flights, fractions: DeviceArray<Float64Array>) {
  const known = await knownDelays(chain, flights);
  const count = known.count ?? (await chain.upload(Uint32Array.of(known.values.length)));
  const rows = known.indices ?? (await chain.map(known.values.length, (row) => row, { count }));
  const sorted = await chain.radixSort(known.values, { values: rows, count });
  const ranks = await chain.map(
    fractions,
    (fraction, { count }) => {
      // In doubles 0.07 · 100 is just above 7, so products are nudged down before they are rounded up.
      const share = fraction.mul(count.at(0).to(Float64Array)).mul(1 - 2 ** -50);
      return count.at(0).eq(0).select(NO_ROW, share.ceil().sub(1).to(Uint32Array));
    },
    { tables: { count } },
  );
  return { count, rows: sorted.values, quantiles: await chain.gather(sorted.keys, ranks) };
}

/** `SELECT DISTINCT distance ORDER BY distance LIMIT 65536`. Without a limit, the answer is as long as the column. */
export async function distinctDistances(chain: ChainBuilder, { distance }: Flights) {
  const { values, count } = await chain.distinct(distance, { limit: 65_536 });
  return { values, count };
}

/** `SELECT count(delay), sum(delay), min(delay), max(delay) GROUP BY origin` */
export async function delaysByOrigin(chain: ChainBuilder, { delay, origin, airports }: Flights) {
  // A key of −1 leaves its row out.
  const keys = delay.valid
    ? await chain.map({ origin, valid: delay.valid }, ({ origin, valid }) => valid.ne(0).select(origin, -1))
    : origin;
  const ops = ["size", "sum", "min", "max"] as const;
  const { size, sum, min, max } = await chain.reduceByKey(delay.values, keys, { bins: airports, ops });
  return { size, sum, min, max };
}

/** `SELECT sum(kilometres) GROUP BY origin`. Each sum is exact, and rounded once. */
export async function kilometresByOrigin(chain: ChainBuilder, { kilometres, origin, airports }: Flights) {
  const { sum } = await chain.reduceByKey(kilometres, origin, { bins: airports, ops: ["sum"] });
  return { sum };
}

/** A table with one row for each of some pairs of airports. It has at least one. */
export interface Routes {
  readonly origin: DeviceArray<Int32Array>;
  readonly destination: DeviceArray<Int32Array>;
  /** How many flights took the route in another year. */
  readonly traffic: Words;
}

/** `SELECT flights.row, routes.traffic FROM flights JOIN routes USING (origin, destination)` */
export async function joinRoutes(chain: ChainBuilder, flights: Flights, routes: Routes) {
  if (flights.airports > 2 ** 16) throw new RangeError("a pair of airports fits in 32 bits only up to 65,536 airports");
  const keysOf = ({ origin, destination }: Flights | Routes): Promise<DeviceArray<Int32Array>> =>
    chain.map({ origin, destination }, ({ origin, destination }) => origin.mul(flights.airports).add(destination));
  const known = await chain.radixSort(await keysOf(routes), { values: routes.traffic });
  const wanted = await keysOf(flights);
  const joined = await chain.map(
    { key: wanted, place: await chain.searchSorted(known.keys, wanted) },
    ({ key, place }, { keys, traffic }) => {
      const route = place.min(keys.length - 1);
      return { found: keys.at(route).eq(key), traffic: traffic.at(route) };
    },
    { tables: { keys: known.keys, traffic: known.values } },
  );
  const { values, indices, count } = await chain.compact(joined.traffic, joined.found, { indices: true });
  return { count, rows: indices, traffic: values };
}
