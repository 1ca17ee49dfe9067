import type { Comparison, ComparisonRow } from "../../../src/bench/index.ts";
import { formatNumber, formatSpeedUp } from "../../../src/bench/table.ts";
import { element } from "../dom.ts";

const COLUMNS = { typed: "Typed arrays, transfers counted", resident: "Resident arrays" };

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

/** Times as bars on one scale: a row for each primitive, and a column for each way to call it. */
export function chartOf({ rows }: Comparison): HTMLTableElement {
  const longestMs = Math.max(...rows.flatMap(({ results }) => Object.values(results).map(({ ms }) => ms ?? 0)));
  const header = ["Shorter is faster", ...Object.values(COLUMNS)].map((title) => element("th", title));
  const lines = [...new Set(rows.map(({ name }) => name))].map((name) => {
    const cells = rows.filter((row) => row.name === name).map((row) => element("td", ...barsOf(row, longestMs)));
    return element("tr", element("th", name), ...cells);
  });
  return element("table", element("tr", ...header), ...lines);
}
