// Results files as parts of a docs page.
import { layOutTable } from "@samebits/conformance/bench";
import type { HardwareCheck, ReceiptSummary, Results, Row } from "../harness/results.ts";
import { formatRows, problemsOf, ranked } from "./tables.ts";

const folded = (summary: string, body: string): string =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

function casesPassed(receipts: readonly ReceiptSummary[]): string {
  const total = (field: "cases" | "casesPassed"): number => receipts.reduce((sum, receipt) => sum + receipt[field], 0);
  return `${total("casesPassed")} of ${total("cases")} cases passed`;
}

/** A section that has no target and no peer is folded away. */
function sectionOf(section: string, rows: readonly Row[]): string {
  const title = section[0].toUpperCase() + section.slice(1);
  const leading = rows.some(({ target, peers }) => target ?? peers);
  return leading ? `### ${title}\n\n${formatRows(rows)}` : folded(`${title}: ${rows.length} rows`, formatRows(rows));
}

export function describeResults(results: Results, link: string, chart: string | undefined): string {
  const { machine, rows, receipts, date } = results;
  const hardware = [machine.gpu, `${machine.cpu}, ${machine.cores} cores`, machine.runtime].filter(Boolean).join("; ");
  const command = ["npm run bench --", ...results.arguments.map((word) => (/^\w+$/.test(word) ? word : `'${word}'`))];
  const judged = rows.filter(({ target }) => target);
  const met = `${judged.filter(({ target }) => target?.met).length} of ${judged.length} targets are met`;
  const problems = rows.flatMap((row) => problemsOf(row).map((problem) => `- ${row.name}: ${problem}`));
  const sections = [...new Set(rows.map(({ section }) => section))];
  const furthest = ranked(rows).map(({ name }, i) => `${i + 1}. ${name}`);
  return [
    `\`${command.join(" ")}\` on ${hardware}, ${date.slice(0, 10)}${results.complete ? "" : ", stopped early"}. ` +
      `${judged.length > 0 ? `${met}. ` : ""}Conformance in the same run: ${casesPassed(Object.values(receipts).flat())}. ` +
      `[Results and receipts](${link}).`,
    chart && `![Speed-up over the best peer, for the rows with a target](${chart})`,
    ...sections.map((name) =>
      sectionOf(
        name,
        rows.filter(({ section }) => section === name),
      ),
    ),
    furthest.length > 0 && folded("Furthest from the peer or the baseline", furthest.join("\n")),
    problems.length > 0 && `These failed their check, and count for nothing above:\n\n${problems.join("\n")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function describeChecks(checks: readonly (readonly [link: string, check: HardwareCheck])[]): string {
  const rows = checks.map(([link, { arguments: words, backend, adapter, threads, receipt, outcomes = {} }]) => [
    `[\`${words.join(" ")}\`](${link})`,
    backend === "wasm" ? `WASM, threads: ${threads}` : (adapter?.device ?? ""),
    receipt
      ? casesPassed([receipt])
      : Object.entries(outcomes)
          .map((entry) => entry.join(": "))
          .join("; "),
  ]);
  return layOutTable(["Check", "On", "Outcome"], rows);
}
