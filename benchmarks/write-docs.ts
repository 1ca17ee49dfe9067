// Rewrites the parts of a docs page between marker comments from the results files, so that each figure stands once.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { HardwareCheck, Results } from "./harness/results.ts";
import { speedUpChart } from "./report/chart.ts";
import { describeChecks, describeResults } from "./report/markdown.ts";

const MARKED = /(<!-- results: (\w+) -->\n).*?(<!-- end of results -->)/gs;

const [folder = "benchmarks/results", page = "docs/performance.md"] = process.argv.slice(2);
const suites: [link: string, results: Results][] = [];
const checks: [link: string, check: HardwareCheck][] = [];
for (const name of existsSync(folder) ? readdirSync(folder).sort() : []) {
  if (!name.endsWith(".json")) continue;
  const record: Results | HardwareCheck = JSON.parse(readFileSync(join(folder, name), "utf8"));
  const link = relative(dirname(page), join(folder, name));
  if (record.shrink > 1) console.error(`Left out ${name}, which was run with --shrink.`);
  else if ("suite" in record) suites.push([link, record]);
  else checks.push([link, record]);
}

function writeChart(link: string, { machine, rows }: Results): string | undefined {
  const chart = speedUpChart(`Speed-up over the best peer: ${machine.gpu ?? machine.cpu}`, rows);
  if (!chart) return undefined;
  const name = `performance-${basename(link, ".json")}.svg`;
  writeFileSync(join(dirname(page), name), chart);
  return name;
}

function partFor(marker: string): string {
  if (marker === "checks") return checks.length > 0 ? describeChecks(checks) : "";
  return suites
    .filter(([, { suite }]) => suite === marker)
    .map(([link, results]) => describeResults(results, link, writeChart(link, results)))
    .join("\n\n");
}

const fill = (_: string, start: string, marker: string, end: string): string =>
  `${start}\n${partFor(marker) || "No results are recorded."}\n\n${end}`;
writeFileSync(page, readFileSync(page, "utf8").replace(MARKED, fill));
console.log(`Wrote ${page} from ${suites.length + checks.length} files in ${folder}.`);
