// DuckDB-WASM on the calling thread.
import { ConsoleLogger, createDuckDB, LogLevel, NODE_RUNTIME } from "@duckdb/duckdb-wasm/blocking";
import { type Table, tableToIPC } from "apache-arrow";

/** Gives the first column of an answer, the second, and so on. */
export type Query = (sql: string) => ArrayLike<number | bigint>[];

/** A database that holds these tables. */
export async function openDuckDb(tables: Record<string, Table>): Promise<Query> {
  const bundle = (name: string) => ({
    mainModule: `benchmarks/node_modules/@duckdb/duckdb-wasm/dist/duckdb-${name}.wasm`,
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
