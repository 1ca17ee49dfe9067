import type { Comparison, ComparisonRow } from "@samebits/conformance/bench";
import { formatNumber, formatSpeedUp } from "@samebits/conformance/bench";
import { element } from "../dom.ts";

const TITLES = ["Shorter is faster", "Typed arrays, transfers counted", "Resident arrays"];

function barsOf({ results }: ComparisonRow, longestMs: number): HTMLElement[] {
  return Object.entries(results).map(([backend, { ms, problem, speedUp }], index) => {
    const note = problem ? ", failed" : index > 0 ? `, ${formatSpeedUp(speedUp)}` : "";
    const bar = element("div", `${backend} ${formatNumber(ms)} ms${note}`);
    bar.className = `bar ${problem ? "failed" : backend}`;
    bar.title = problem ?? "";
    bar.style.setProperty("--share", String((ms ?? 0) / longestMs));
    return bar;
  });
}

/** One primitive, with a cell for each way to call it. Its bars share a scale. */
function lineOf(name: string, rows: ComparisonRow[]): HTMLTableRowElement {
  const longestMs = Math.max(...rows.flatMap(({ results }) => Object.values(results).map(({ ms }) => ms ?? 0)));
  return element("tr", element("th", name), ...rows.map((row) => element("td", ...barsOf(row, longestMs))));
}

export function chartOf({ rows }: Comparison): HTMLTableElement {
  const header = element("tr", ...TITLES.map((title) => element("th", title)));
  const named = (name: string): ComparisonRow[] => rows.filter((row) => row.name === name);
  const names = [...new Set(rows.map(({ name }) => name))];
  return element("table", header, ...names.map((name) => lineOf(name, named(name))));
}
