// Three million US flights of 2001, from the Bureau of Transportation Statistics by way of the `vega-datasets` package.
import { makeData, makeVector, Table, tableFromIPC, type Vector } from "apache-arrow";
import { initSync, readParquet } from "parquet-wasm/esm";
import { packageFile } from "../package-file.ts";

export const FLIGHT_FILES = {
  reader: "parquet-wasm/esm/parquet_wasm_bg.wasm",
  flights: "vega-datasets/data/flights-3m.parquet",
  routes: "vega-datasets/data/flights-airport.csv",
};

/** The columns as plain data, which can be sent to a worker. */
export interface FlightColumns {
  readonly delay: Int16Array | BigInt64Array;
  /** Arrow's validity bitmap of `delay`. */
  readonly validity: Uint8Array | undefined;
  readonly distance: Int16Array | BigInt64Array;
  readonly kilometres: Float64Array;
  readonly origin: Int32Array;
  readonly destination: Int32Array;
  readonly airports: readonly string[];
}

const KILOMETRES_IN_A_MILE = 1.609344;

/** The first `rows` flights, whose integers have 64 bits. None is null. */
export function loadFlights(rows: number): FlightColumns {
  initSync({ module: packageFile(FLIGHT_FILES.reader) });
  const table = tableFromIPC(
    readParquet(packageFile(FLIGHT_FILES.flights), { batchSize: rows, limit: rows }).intoIPCStream(),
  );
  const column = (name: string): Vector => table.getChild(name) as Vector;
  const codes = new Map<string, number>();
  const encode = (airport: string): number => codes.get(airport) ?? codes.set(airport, codes.size).size - 1;
  const [origin, destination] = ["origin", "destination"].map((name) => Int32Array.from(column(name), encode));
  const [delay, distance] = ["delay", "distance"].map((name) => column(name).toArray().slice() as BigInt64Array);
  const kilometres = Float64Array.from(distance, (miles) => Number(miles) * KILOMETRES_IN_A_MILE);
  return { delay, validity: undefined, distance, kilometres, origin, destination, airports: [...codes.keys()] };
}

/** As the package's smaller files hold them. */
export function inSixteenBits(flights: FlightColumns): FlightColumns {
  const [delay, distance] = [flights.delay, flights.distance].map((wide) =>
    Int16Array.from(wide as BigInt64Array, Number),
  );
  return { ...flights, delay, distance };
}

/** The file leaves cancelled flights out. This makes about one delay in 32 null, and leaves its value under the null. */
export function withNulls(flights: FlightColumns): FlightColumns {
  const validity = new Uint8Array(Math.ceil(flights.delay.length / 8)).fill(0xff);
  for (let row = 0; row < flights.delay.length; row++) {
    if (Math.imul(row, 0x9e3779b1) >>> 27 === 0) validity[row >> 3] &= ~(1 << (row & 7));
  }
  return { ...flights, validity };
}

/** The flights as an Arrow table over the same memory, with a column of row numbers. */
export function arrowTableOf(flights: FlightColumns): Table {
  const { delay, validity, distance, kilometres, origin, destination } = flights;
  const { type } = makeVector(delay);
  const row = origin.map((_, row) => row);
  return new Table({
    delay: makeVector(makeData({ type, length: delay.length, data: delay, nullBitmap: validity } as never)),
    ...Object.fromEntries(
      Object.entries({ row, distance, kilometres, origin, destination }).map(([name, array]) => [
        name,
        makeVector(array),
      ]),
    ),
  });
}

/** How many flights took each route in 2008, for the routes between these airports. */
export function loadRoutes(airports: readonly string[]): Record<"origin" | "destination" | "traffic", Int32Array> {
  const lines = packageFile(FLIGHT_FILES.routes).toString().trim().split("\n");
  const routes = lines
    .map((line) => line.split(","))
    .map(([from, to, traffic]) => [airports.indexOf(from), airports.indexOf(to), Number(traffic)])
    .filter((route) => !route.includes(-1));
  const [origin, destination, traffic] = [0, 1, 2].map((field) => Int32Array.from(routes, (route) => route[field]));
  return { origin, destination, traffic };
}
