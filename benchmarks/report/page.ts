// The tables of docs/performance.md, made from the results files.
import { formatNumber, formatSpeedUp, layOutTable, passedGate } from "@samebits/conformance/bench";
import type { HardwareCheck, ReceiptSummary, Results, Row } from "../harness/results.ts";
import { bestPeer, overBestPeer } from "../harness/targets.ts";

/** By the names of their files. */
export interface Records {
  readonly suites: Readonly<Record<string, Results>>;
  readonly checks: Readonly<Record<string, HardwareCheck>>;
}

/** Makes one table, of the rows whose "section: name" the page's pattern matches. */
type Table = (records: Records, pattern: RegExp) => string;

function rowsOf({ rows }: Results, pattern: RegExp): Row[] {
  const chosen = rows.filter(({ section, name }) => pattern.test(`${section}: ${name}`));
  if (chosen.length === 0) throw new Error(`no row matches ${pattern}`);
  return chosen;
}

const named = ({ rows }: Results, wanted: string): Row | undefined => rows.find(({ name }) => name === wanted);
const timeOf = (row: Row | undefined): string => (!row ? "" : passedGate(row) ? formatNumber(row.ms) : "failed");
const speedUpOf = (row: Row | undefined): string => (row?.peers ? formatSpeedUp(overBestPeer(row)) : "");
const peerOf = (row: Row): string => bestPeer(row)?.[0] ?? "";

function withoutEmptyColumns(header: string[], cells: string[][]): string {
  const isFilled = (_: string, column: number): boolean => cells.some((row) => row[column] !== "");
  return layOutTable(
    header.filter(isFilled),
    cells.map((row) => row.filter(isFilled)),
  );
}

const cpu: Table = ({ suites }, pattern) =>
  withoutEmptyColumns(
    ["Work", "ms", "Fastest peer", "Node 20", "Node 24", "2 threads", "Xeon"],
    rowsOf(suites.cpu, pattern).map((row) => [
      row.name.replace(/, prepared$| with out$/, ""),
      timeOf(row),
      peerOf(row),
      speedUpOf(row),
      speedUpOf(named(suites["cpu-node24"], row.name)),
      speedUpOf(named(suites.cpu, `${row.name}, 2 threads`)),
      speedUpOf(named(suites["cpu-xeon"], row.name)),
    ]),
  );

const gpu: Table = ({ suites }, pattern) => {
  const header = ["Work", "ms", "With default limits", "Fastest peer", "Speed-up"];
  const cells = rowsOf(suites.gpu, pattern).map((row) => [
    row.name,
    timeOf(row),
    timeOf(named(suites.gpu, `${row.name}, default limits`)),
    peerOf(row),
    speedUpOf(row),
  ]);
  return withoutEmptyColumns(header, cells);
};

/** The suite has each operation at rising sizes. */
const crossover: Table = ({ suites }, pattern) => {
  const rows = rowsOf(suites.auto, pattern);
  const operations = new Set(rows.map(({ name }) => name.split(" ")[0]));
  const cells = [...operations].map((operation) => {
    const sizes = rows.filter(({ name }) => name.startsWith(`${operation} `));
    const firstWin = sizes[sizes.findLastIndex(({ baseline }) => baseline?.name !== "webgpu") + 1];
    const largest = sizes[sizes.length - 1];
    return [firstWin?.name ?? `${operation}: at no size`, largest.name, largest.note ?? ""];
  });
  return layOutTable(["The GPU is first from", "The largest size timed", "Times at that size"], cells);
};

function casesPassed(receipts: readonly ReceiptSummary[]): string {
  const total = (field: "cases" | "casesPassed"): number => receipts.reduce((sum, receipt) => sum + receipt[field], 0);
  return `${total("casesPassed")} of ${total("cases")}`;
}

const runs: Table = ({ suites, checks }) => {
  const cells = Object.entries(suites).map(([name, { machine, receipts, date }]) => [
    `[${name}](../benchmarks/results/${name}.json)`,
    [machine.gpu?.split(" ")[0], `${machine.cpu}, ${machine.cores} cores`, machine.runtime].filter(Boolean).join("; "),
    Object.values(receipts).flat()[0].version,
    date.slice(0, 10),
    casesPassed(Object.values(receipts).flat()),
  ]);
  const all = Object.values(checks);
  const passed = `${all.filter((check) => check.passed).length} of ${all.length}`;
  const cases = casesPassed(all.flatMap(({ receipt }) => receipt ?? []));
  const table = layOutTable(["Every row", "Machine", "Version", "Date", "Cases passed in the run"], cells);
  return `${table}\n\nOn the GPU host, ${passed} longer checks also passed, with ${cases} conformance cases.`;
};

export const TABLES: Readonly<Record<string, Table>> = { cpu, gpu, crossover, runs };
