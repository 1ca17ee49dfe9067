// Rows as text, for the terminal and for Markdown.
import { formatNumber, formatSpeedUp, layOutTable } from "@samebits/conformance/bench";
import type { Results, Row } from "../harness/results.ts";
import { bestPeer, overBestPeer, timesBaseline } from "../harness/targets.ts";

const RANKED_ROWS = 12;

function targetOf({ target }: Row): string {
  if (!target) return "";
  return `${target.text}, ${target.met === null ? "not judged" : target.met ? "met" : "**missed**"}`;
}

/** What failed in a row: this library, a peer or the baseline. */
export function problemsOf(row: Row): string[] {
  const { baseline, peers } = row;
  const parts = Object.entries({ samebits: row, ...peers, ...(baseline && { [baseline.name]: baseline }) });
  return parts.flatMap(([who, { problem }]) => (problem ? [`${who}: ${problem.split("\n")[0]}`] : []));
}

const COLUMNS: Record<string, (row: Row) => string> = {
  Work: ({ name, problem }) => (problem ? `${name} (FAILED)` : name),
  ms: ({ ms }) => formatNumber(ms),
  Target: targetOf,
  "Best peer": (row) => bestPeer(row)?.[0] ?? "",
  "Peer ms": (row) => (bestPeer(row) ? formatNumber(bestPeer(row)?.[1].ms) : ""),
  "Speed-up": (row) => (bestPeer(row) ? formatSpeedUp(overBestPeer(row)) : ""),
  Baseline: ({ baseline }) => baseline?.name ?? "",
  "Baseline ms": ({ baseline }) => (baseline ? formatNumber(baseline.ms) : ""),
  "× baseline": (row) => (timesBaseline(row) === null ? "" : formatNumber(timesBaseline(row))),
  Note: ({ note }) => note ?? "",
};

/** Columns that no row fills are left out. */
export function formatRows(rows: readonly Row[]): string {
  const columns = Object.entries(COLUMNS).filter(([, cell]) => rows.some((row) => cell(row) !== ""));
  const cells = rows.map((row) => columns.map(([, cell]) => cell(row)));
  return layOutTable(
    columns.map(([title]) => title),
    cells,
  );
}

export function formatProgress(row: Row): string {
  const { section, name, ms, peers = {}, baseline, note } = row;
  const others = Object.entries({ ...peers, ...(baseline && { [baseline.name]: baseline }) });
  const parts = [
    `${section}: ${name}: ${formatNumber(ms)} ms`,
    targetOf(row),
    ...others.map(([who, other]) => `${who} ${formatNumber(other.ms)}`),
    note,
    ...problemsOf(row).map((problem) => `FAILED ${problem}`),
  ];
  return parts.filter(Boolean).join(" | ");
}

/** The rows with the most room to improve: those behind a peer first, then by distance from the baseline. */
export function ranked(rows: readonly Row[]): Row[] {
  const behindPeer = (row: Row): number => Math.max(1, 1 / (overBestPeer(row) ?? 1));
  const distance = (row: Row): number => timesBaseline(row) ?? 0;
  return rows
    .filter((row) => behindPeer(row) > 1 || distance(row) > 1)
    .sort((a, b) => behindPeer(b) - behindPeer(a) || distance(b) - distance(a))
    .slice(0, RANKED_ROWS);
}

export function formatSummary({ rows, complete }: Results): string {
  const judged = rows.filter(({ target }) => target);
  const worst = ranked(rows);
  return [
    ...(worst.length > 0 ? ["Furthest from the peer or the baseline:", formatRows(worst), ""] : []),
    ...rows.flatMap((row) => problemsOf(row).map((problem) => `FAILED ${row.name}: ${problem}`)),
    `${rows.length} rows${complete ? "" : " before time ran out"}; ` +
      `${judged.filter(({ target }) => target?.met).length} of ${judged.length} targets met.`,
  ].join("\n");
}
