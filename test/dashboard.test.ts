import { Int16, makeTable, tableFromIPC, vectorFromArray } from "apache-arrow";
import { beforeAll, describe, expect, test } from "vitest";
import { chainTrial } from "../benchmarks/columns/chain-trial.ts";
import { asNumbers, QUERIES, uploadFlights } from "../benchmarks/columns/dashboard.ts";
import { openDuckDb } from "../benchmarks/columns/duckdb.ts";
import { arrowTableOf, inSixteenBits, loadFlights, loadRoutes, withNulls } from "../benchmarks/columns/flights.ts";
import { packageFile } from "../benchmarks/package-file.ts";
import { joinRoutes, NO_ROW, orderByDelay, uploadColumn, worstDelays } from "../examples/dashboard.ts";
import { onEachBackend } from "./support/backends.ts";
import { expectSameBits } from "./support/expect.ts";

const wide = loadFlights(30_011);
const routes = loadRoutes(wide.airports);
const COLUMNS = { "64-bit columns with nulls": withNulls(wide), "16-bit columns": inSixteenBits(wide) };
const FRACTIONS = [0, 0.25, 0.5, 0.99, 1];

const SQL = {
  ...Object.fromEntries(Object.entries(QUERIES).map(([name, { sql }]) => [name, sql])),
  order: "SELECT row FROM flights WHERE delay IS NOT NULL ORDER BY delay, row",
  quantiles: `SELECT unnest(quantile_disc(delay, [${FRACTIONS}])) FROM flights`,
  join: "SELECT row, traffic FROM flights JOIN routes USING (origin, destination) ORDER BY row",
};

describe.for(Object.entries(COLUMNS))("the dashboard on %s", ([, flights]) => {
  const duckDb = {};
  beforeAll(async () => {
    const ask = await openDuckDb({ flights: arrowTableOf(flights), routes: makeTable(routes) });
    for (const [name, sql] of Object.entries(SQL)) duckDb[name] = asNumbers(ask(sql));
  });

  onEachBackend((compute) => {
    async function answerOf(build) {
      const columns = await uploadFlights(compute(), flights);
      using chain = await compute().prepare.chain((chain) => build(chain, columns));
      const trial = chainTrial(chain, ({ count, ...columns }) => asNumbers(Object.values(columns)));
      await trial.run();
      return trial.output();
    }

    test.for(["filter", "heatMap", "histogram", "top", "distinct"])("%s equals DuckDB's", async (name) => {
      expectSameBits(await answerOf(QUERIES[name].build), duckDb[name]);
    });

    test("groups equal DuckDB's, which lists only those with rows", async () => {
      const [columns, [sums]] = [await answerOf(QUERIES.group.build), await answerOf(QUERIES.floatSum.build)];
      const hasDelays = (sizes) => (column) => column.filter((_, group) => sizes[group] > 0);
      expectSameBits(columns.map(hasDelays(columns[0])), duckDb.group.map(hasDelays(duckDb.group[0])));
      expectSameBits([sums], asNumbers(QUERIES.floatSum.exact(flights)));
      expectSameBits(sums.filter(Boolean).map(Math.fround), duckDb.floatSum[0].map(Math.fround));
    });

    test("the order and the quantiles equal DuckDB's", async () => {
      const build = async (chain, columns) =>
        orderByDelay(chain, columns, await chain.upload(Float64Array.from(FRACTIONS)));
      expectSameBits(await answerOf(build), [...duckDb.order, ...duckDb.quantiles]);
    });

    test("the join equals DuckDB's", async () => {
      const build = async (chain, columns) => {
        const [origin, destination, traffic] = await Promise.all(Object.values(routes).map(chain.upload));
        return joinRoutes(chain, columns, { origin, destination, traffic: traffic.as(Uint32Array) });
      };
      expectSameBits(await answerOf(build), duckDb.join);
      expect(duckDb.join[0].length).toBeGreaterThan(20_000);
      expect(duckDb.join[0].length).toBeLessThan(flights.origin.length);
    });
  });
});

onEachBackend((compute) => {
  const withDelays = async (minutes) => ({
    delay: await uploadColumn(compute(), vectorFromArray(minutes, new Int16())),
  });

  test("with fewer than 100 known delays, the spare places name no row", async () => {
    const { rows } = await worstDelays(compute(), await withDelays([null, -5, 7]));
    expect([...(await rows.read())]).toEqual([2, 1, ...Array(98).fill(NO_ROW)]);
  });

  test("quantiles take fractions as they are written, and are 0 for no rows", async () => {
    const fractions = await compute().upload(Float64Array.of(0, 0.07, 0.0701, 0.55, 1));
    const quantilesOf = async (delays) => [
      ...(await (await orderByDelay(compute(), delays, fractions)).quantiles.read()),
    ];
    expect(await quantilesOf(await withDelays(Array.from({ length: 100 }, (_, i) => 100 - i)))).toEqual([
      1, 7, 8, 55, 100,
    ]);
    expect(await quantilesOf({ delay: { values: await compute().alloc(Int16Array, 0) } })).toEqual([0, 0, 0, 0, 0]);
  });

  test("a join refuses more airports than its keys can tell apart", async () => {
    await expect(joinRoutes(compute(), { airports: 65_537 }, {})).rejects.toThrow("65,536 airports");
  });

  test("a column of an Arrow file is uploaded whole, and a slice keeps its nulls", async () => {
    const delay = tableFromIPC(packageFile("vega-datasets/data/flights-200k.arrow")).getChild("delay");
    const twice = delay.slice(3, 1000).concat(delay.slice(7));
    expectSameBits(await (await uploadColumn(compute(), twice)).values.read(), twice.toArray());

    const slice = vectorFromArray([90, null, 20, null, 30, 1, 40, 50, null, 60], new Int16())
      .slice(3)
      .concat(delay.slice(0, 5));
    const distance = await compute().alloc(Int16Array, slice.length);
    const { late } = await QUERIES.filter.build(compute(), { delay: await uploadColumn(compute(), slice), distance });
    expect(await late.read()).toEqual(
      Uint32Array.of(4 + [...delay.slice(0, 5)].filter((minutes) => minutes > 15).length),
    );
  });
});
