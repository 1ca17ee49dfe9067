import { FAULT, type StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import { SHARE_BYTES, SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, parallel, serial, typeCode, type Work } from "../work.ts";

const NODE_BYTES = 64;
/** Their keys and places stay in the first-level cache from one level to the next. */
const SHARE_QUERIES = 1 << 10;

export function* searchSorted({ sorted, sortedCount, queries, right, out }: StepOf<"searchSorted">, run: Run): Work {
  const given = sortedCount ? run.wordAt(addressOf(sortedCount)) : sorted.rows;
  if (given > sorted.rows) run.raise(FAULT.count);
  const length = Math.min(given, sorted.rows);
  const { bytes } = sorted.element;
  const [type, table] = [typeCode(sorted.element), addressOf(sorted)];
  yield parallel("checkSorted", Math.max(0, length - 1), SHARE_BYTES / bytes, type, table, run.faults);

  const nodes = Math.floor((length * bytes) / NODE_BYTES);
  const tree = run.scratch(3 * nodes * bytes + NODE_BYTES);
  yield serial("buildSearchTree", nodes, SHARE_ELEMENTS, bytes, table, length, tree);
  const searches = [addressOf(queries), addressOf(out)] as const;
  yield parallel("searchSorted", run.used(queries), SHARE_QUERIES, type, right, table, length, tree, ...searches);
}
