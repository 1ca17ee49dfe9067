import type { Comparison } from "./compare.ts";

/** Three significant digits, with no exponent. */
export function formatNumber(value: number | null | undefined): string {
  if (typeof value !== "number") return "–";
  return value.toLocaleString("en-US", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}

export const formatSpeedUp = (ratio: number | null): string =>
  ratio === null ? "withheld" : `${formatNumber(ratio)}×`;

/** A table that is aligned in a terminal and is also Markdown. Columns that start with numbers go to the right. */
export function layOutTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((title, i) => Math.max(3, title.length, ...rows.map((row) => row[i].length)));
  const numeric = header.map((_, i) => i > 0 && rows.some((row) => /^[\d.,]+×?$/.test(row[i])));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, i) => (numeric[i] ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join(" | ")} |`;
  const rule = widths.map((width, i) => "-".repeat(width - 1) + (numeric[i] ? ":" : "-"));
  return [header, rule, ...rows].map(line).join("\n");
}

/** A comparison as text: times, speed-ups over the first backend, and the reason for each that is withheld. */
export function formatTable({ rows, receipts }: Comparison): string {
  const backends = Object.keys(receipts);
  const rivals = backends.slice(1);
  const header = ["work", "arrays", ...backends.map((b) => `${b} ms`), ...rivals.map((b) => `${b} speed-up`), "bits"];
  const problems: string[] = [];
  const cells = rows.map(({ name, style, results }) => {
    const failed = backends.filter((backend) => results[backend].problem !== undefined);
    problems.push(...failed.map((backend) => `${name}, ${style}, on ${backend}: ${results[backend].problem}`));
    return [
      name,
      style,
      ...backends.map((backend) => formatNumber(results[backend].ms)),
      ...rivals.map((backend) => formatSpeedUp(results[backend].speedUp)),
      failed.length === 0 ? "agree" : `FAILED on ${failed.join(", ")}`,
    ];
  });
  const summaries = Object.entries(receipts).map(([backend, { cases }]) => {
    const passed = cases.filter(({ verdict }) => verdict === "passed").length;
    return `Conformance on ${backend}: ${passed} of ${cases.length} cases passed.`;
  });
  return [layOutTable(header, cells), "", ...summaries, ...problems].join("\n");
}
