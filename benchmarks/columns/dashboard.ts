// The queries of examples/dashboard.ts as jobs, each with its loops and its SQL.
import type { Operation } from "@samebits/conformance";
import { countName, type Trial } from "@samebits/conformance/bench";
import type { ChainBuilder, Compute } from "samebits";
import * as dashboard from "../../examples/dashboard.ts";
import type { Job } from "../jobs.ts";
import { type CpuPeer, trialOfFunction } from "../peers/cpu-peer.ts";
import type { Columns, Loop } from "../peers/dashboard-loops.ts";
import * as loops from "../peers/dashboard-loops.ts";
import { HEAPS } from "../peers/selection.ts";
import { chainTrial } from "./chain-trial.ts";
import { arrowTableOf, type FlightColumns, inSixteenBits, loadFlights, withNulls } from "./flights.ts";

export const FLIGHTS = 3_000_000;
const LIMITS = [15, 1000];
const WARM_UP_ROWS = 2000;

export interface DashboardQuery {
  readonly name: string;
  readonly operations: readonly Operation[];
  readonly hasNulls?: boolean;
  /** Set if peers round in every step. They then need only agree as f32, and this gives the exact answer. */
  readonly exact?: (flights: FlightColumns) => Columns;
  readonly build: (chain: ChainBuilder, flights: dashboard.Flights) => Promise<object>;
  readonly loops: Record<string, Loop>;
  readonly sql: string;
}

/** Counts for every bin, the empty ones too. */
const everyBin = (bins: number, bin: string, where = "true"): string =>
  `SELECT coalesce(n, 0) FROM range(${bins}) LEFT JOIN
    (SELECT ${bin} AS bin, count(*) AS n FROM flights WHERE ${where} GROUP BY bin) ON bin = range ORDER BY range`;

/** Every distance is above 1, so this many units make it a whole number. */
const UNITS = 2 ** 52;

function exactKilometres({ kilometres, origin, airports }: FlightColumns): Columns {
  const sums = airports.map(() => 0n);
  for (const [row, airport] of origin.entries()) sums[airport] += BigInt(kilometres[row] * UNITS);
  return [sums.map((sum) => Number(sum) / UNITS)];
}

const byHeap: Loop = ({ delay }) => {
  const specialised = HEAPS[delay.constructor.name].at(-1) as CpuPeer;
  const trial = specialised.setUp([delay, 100, {}] as never) as Trial;
  return () => {
    trial.run();
    return Object.values(trial.output() as Record<"keys" | "indices", Columns[0]>);
  };
};

const DISTINCT = "SELECT DISTINCT distance FROM flights ORDER BY distance";

export const QUERIES = {
  filter: {
    name: "filter and count, with nulls",
    operations: ["map", "reduce"],
    hasNulls: true,
    build: async (chain, flights) => dashboard.countLate(chain, flights, await chain.upload(Int32Array.from(LIMITS))),
    loops: { "plain loop": loops.countLate(LIMITS[0], LIMITS[1]) },
    sql: `SELECT count(*) FROM flights WHERE delay > ${LIMITS[0]} AND distance < ${LIMITS[1]}`,
  },
  heatMap: {
    name: "2-D histogram",
    operations: ["map", "histogram"],
    build: dashboard.heatMap,
    loops: { "plain loop": loops.heatMap },
    sql: everyBin(4096, "(delay + 64) // 4 * 64 + distance // 64", "delay BETWEEN -64 AND 191 AND distance < 4096"),
  },
  histogram: {
    name: "100 even bins",
    operations: ["histogram"],
    build: dashboard.distanceHistogram,
    loops: { "plain loop": loops.distanceHistogram },
    sql: everyBin(100, "distance // 50"),
  },
  top: {
    name: "top 100",
    operations: ["topK"],
    build: dashboard.worstDelays,
    loops: { "plain loop": loops.worstDelays, "heap with a threshold": byHeap },
    sql: "SELECT delay, row FROM flights WHERE delay IS NOT NULL ORDER BY delay DESC, row LIMIT 100",
  },
  distinct: {
    name: "distinct",
    operations: ["distinct"],
    build: dashboard.distinctDistances,
    loops: { Set: loops.distinctBySet, "Set behind a cache": loops.distinctByCachedSet },
    sql: DISTINCT,
  },
  distinctSmall: {
    name: "distinct, in a known small range",
    operations: ["distinct"],
    build: dashboard.distinctDistances,
    loops: { "plain loop": loops.distinctByTable },
    sql: DISTINCT,
  },
  group: {
    name: "group with size, sum, min and max",
    operations: ["reduceByKey"],
    build: dashboard.delaysByOrigin,
    loops: { "plain loop": loops.delaysByOrigin },
    sql: "SELECT count(delay), sum(delay)::BIGINT, min(delay), max(delay) FROM flights GROUP BY origin ORDER BY origin",
  },
  floatSum: {
    name: "group with an exact float sum",
    operations: ["reduceByKey"],
    exact: exactKilometres,
    build: dashboard.kilometresByOrigin,
    loops: { "plain loop, inexact": loops.kilometresByOrigin },
    sql: "SELECT sum(kilometres) FROM flights GROUP BY origin ORDER BY origin",
  },
} satisfies Record<string, DashboardQuery>;

export async function uploadFlights(compute: Compute, flights: FlightColumns): Promise<dashboard.Flights> {
  const table = arrowTableOf(flights);
  const upload = (name: string) => dashboard.uploadColumn<never>(compute, table.getChild(name) as never);
  const names = ["distance", "kilometres", "origin", "destination"];
  const [distance, kilometres, origin, destination] = (await Promise.all(names.map(upload))).map(
    ({ values }) => values,
  );
  return { delay: await upload("delay"), distance, kilometres, origin, destination, airports: flights.airports.length };
}

export const asNumbers = (columns: Columns): Float64Array[] =>
  columns.map((column) => Float64Array.from(column, Number));

const loaded = new Map<number, FlightColumns>();

export function dashboardJob(query: DashboardQuery, rows: number, bits: 16 | 64): Job {
  return {
    name: `${countName(rows)} flights, ${bits}-bit columns: ${query.name}`,
    operation: query.operations[0],
    operations: query.operations,
    args() {
      const wide = loaded.get(rows) ?? loadFlights(rows);
      loaded.set(rows, wide);
      const flights = bits === 16 ? inSixteenBits(wide) : wide;
      return [query.hasNulls ? withNulls(flights) : flights];
    },
    expected: ([flights]: [FlightColumns]) =>
      asNumbers(query.exact?.(flights) ?? Object.values(query.loops)[0](flights)()),
    async setUp(compute, [flights]: [FlightColumns]) {
      const columns = await uploadFlights(compute, flights);
      const chain = await compute.prepare.chain((chain) => query.build(chain, columns));
      const trial = chainTrial(chain, ({ count: _, ...columns }) => asNumbers(Object.values(columns)));
      const { delay, distance, kilometres, origin, destination } = columns;
      const dispose = (): void => {
        for (const held of [chain, delay.values, delay.valid, distance, kilometres, origin, destination])
          held?.dispose();
      };
      return { ...trial, dispose };
    },
  };
}

export function dashboardPeers(query: DashboardQuery, bits: 16 | 64): CpuPeer[] {
  const rounded = (columns: Columns): unknown =>
    asNumbers(columns).map((column) => (query.exact ? column.map(Math.fround) : column));
  const peer = (name: string, start: (flights: FlightColumns) => Promise<() => Columns>): CpuPeer => ({
    name,
    warmUp: dashboardJob(query, WARM_UP_ROWS, bits),
    expects: rounded,
    async setUp([flights]: [FlightColumns]) {
      const trial = trialOfFunction(await start(flights));
      return { ...trial, output: () => rounded(trial.output() as Columns) };
    },
  });
  return [
    ...Object.entries(query.loops).map(([name, loop]) => peer(name, async (flights) => loop(flights))),
    peer("DuckDB-WASM", async (flights) => {
      const ask = await (await import("./duckdb.ts")).openDuckDb({ flights: arrowTableOf(flights) });
      return () => ask(query.sql);
    }),
  ];
}
