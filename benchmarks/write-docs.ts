// Rewrites the tables of the performance page from the results files, so that each figure stands once.
// A table stands between `<!-- KIND: PATTERN -->` and `<!-- end -->`. report/page.ts has the kinds.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { HardwareCheck, Results } from "./harness/results.ts";
import { TABLES } from "./report/page.ts";

const MARKED = /(<!-- (\w+): ([^\n]*) -->\n).*?(<!-- end -->)/gs;

const [folder = "benchmarks/results", page = "docs/performance.md"] = process.argv.slice(2);
const suites: Record<string, Results> = {};
const checks: Record<string, HardwareCheck> = {};
for (const file of readdirSync(folder).sort()) {
  const record: Results | HardwareCheck = JSON.parse(readFileSync(join(folder, file), "utf8"));
  const name = basename(file, ".json");
  if (record.shrink > 1) console.error(`Left out ${file}, which was run with --shrink.`);
  else if ("suite" in record) suites[name] = record;
  else checks[name] = record;
}

const fill = (_: string, start: string, kind: string, pattern: string, end: string): string =>
  `${start}${TABLES[kind]({ suites, checks }, new RegExp(pattern))}\n${end}`;
writeFileSync(page, readFileSync(page, "utf8").replace(MARKED, fill));
console.log(`Wrote ${page} from ${folder}.`);
