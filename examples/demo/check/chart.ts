import { type Comparison, type ComparisonRow, formatNumber } from "@samebits/conformance/bench";
import { element } from "../dom.ts";

type Result = ComparisonRow["results"][string];

const STYLES = { typed: "Typed arrays, transfers counted", resident: "Resident arrays" };
const BACKENDS: Record<string, string> = { wasm: "WASM", webgpu: "WebGPU" };

function remarkOn({ problem, speedUp }: Result, baseline: string | undefined): string {
  if (problem) return ", failed";
  if (!baseline || speedUp === null) return "";
  const [ratio, word] = speedUp >= 1 ? [speedUp, "fast"] : [1 / speedUp, "slow"];
  return `, ${formatNumber(ratio)}× as ${word} as ${BACKENDS[baseline]}`;
}

function cellOf({ style, results }: ComparisonRow, longestMs: number): HTMLElement {
  const [first] = Object.keys(results);
  const bars = Object.entries(results).map(([backend, result]) => {
    const remark = remarkOn(result, backend === first ? undefined : first);
    const bar = element("div", `${BACKENDS[backend]} ${formatNumber(result.ms)} ms${remark}`);
    bar.className = `bar ${result.problem ? "failed" : backend}`;
    bar.title = result.problem ?? "";
    bar.style.setProperty("--share", String((result.ms ?? 0) / longestMs));
    return bar;
  });
  return element("div", element("p", STYLES[style]), ...bars);
}

/** One primitive, with a cell for each way to call it. Its bars share a scale. */
function figureOf(name: string, rows: ComparisonRow[]): HTMLElement {
  const longestMs = Math.max(...rows.flatMap(({ results }) => Object.values(results).map(({ ms }) => ms ?? 0)));
  return element("figure", element("figcaption", name), ...rows.map((row) => cellOf(row, longestMs)));
}

export function chartOf({ rows }: Comparison): HTMLElement[] {
  const named = (name: string): ComparisonRow[] => rows.filter((row) => row.name === name);
  const names = [...new Set(rows.map(({ name }) => name))];
  const legend = element("p", "Each bar is the time of one call, so shorter is faster.");
  return [legend, ...names.map((name) => figureOf(name, named(name)))];
}
