import { FAULT, type StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SHARE_BYTES } from "../tuning.ts";
import { addressOf, parallel, typeCode, type Work } from "../work.ts";

/** A search takes some tens of nanoseconds. */
const SHARE_QUERIES = 1 << 11;

export function* searchSorted({ sorted, sortedCount, queries, right, out }: StepOf<"searchSorted">, run: Run): Work {
  const given = sortedCount ? run.wordAt(addressOf(sortedCount)) : sorted.rows;
  if (given > sorted.rows) run.raise(FAULT.count);
  const length = Math.min(given, sorted.rows);
  const [type, table] = [typeCode(sorted.element), addressOf(sorted)];
  yield parallel("checkSorted", Math.max(0, length - 1), SHARE_BYTES / sorted.element.bytes, type, table, run.faults);
  const count = run.used(queries);
  yield parallel("searchSorted", count, SHARE_QUERIES, type, right, table, length, addressOf(queries), addressOf(out));
}
