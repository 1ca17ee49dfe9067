// DuckDB-WASM on the calling thread.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type * as DuckDb from "@duckdb/duckdb-wasm/blocking";
import { type Table, tableToIPC } from "apache-arrow";

/** Gives the first column of an answer, the second, and so on. */
export type Query = (sql: string) => ArrayLike<number | bigint>[];

/** A database that holds these tables. */
export async function openDuckDb(tables: Record<string, Table>): Promise<Query> {
  // It is CommonJS that cannot be bundled.
  const require = createRequire(resolve("benchmarks/package.json"));
  const {
    ConsoleLogger,
    createDuckDB,
    LogLevel,
    NODE_RUNTIME,
  }: typeof DuckDb = require("@duckdb/duckdb-wasm/blocking");
  const bundle = (name: string): DuckDb.DuckDBBundles["mvp"] => ({
    mainModule: require.resolve(`@duckdb/duckdb-wasm/dist/duckdb-${name}.wasm`),
    mainWorker: "",
  });
  const bundles = { mvp: bundle("mvp"), eh: bundle("eh") };
  const database = await createDuckDB(bundles, new ConsoleLogger(LogLevel.ERROR), NODE_RUNTIME);
  await database.instantiate();
  const connection = database.connect();
  for (const [name, table] of Object.entries(tables)) connection.insertArrowFromIPCStream(tableToIPC(table), { name });
  return (sql) => {
    const answer = connection.query(sql);
    return answer.schema.fields.map((_, i) => answer.getChildAt(i)?.toArray());
  };
}
