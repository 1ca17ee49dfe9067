import { formatNumber, formatSpeedUp } from "@samebits/conformance/bench";
import type { Row } from "../harness/results.ts";
import { bestPeer, overBestPeer } from "../harness/targets.ts";

const [WIDTH, TOP, ROW_HEIGHT, BAR_HEIGHT] = [1000, 56, 22, 14];
/** The bars lie between the rows' names and the times. */
const [PLOT_LEFT, PLOT_RIGHT, TIMES_LEFT] = [420, 680, 736];
const [AHEAD, BEHIND, INK, FAINT] = ["#1f6feb", "#cf5c1f", "#1f2328", "#656d76"];

function text(x: number, y: number, words: string, attributes = ""): string {
  const escaped = words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x.toFixed(1)}" y="${y}" ${attributes}>${escaped}</text>`;
}

/** Speed-ups over the best peer on a logarithmic axis, for the rows that have a target. Undefined if there are none. */
export function speedUpChart(title: string, allRows: readonly Row[]): string | undefined {
  const rows = allRows.filter((row) => row.target && overBestPeer(row) !== null);
  if (rows.length === 0) return undefined;
  const doublings = rows.map((row) => Math.log2(Number(overBestPeer(row))));
  const [least, most] = [Math.floor(Math.min(0, ...doublings)), Math.ceil(Math.max(1, ...doublings))];
  const x = (doubling: number): number => PLOT_LEFT + ((doubling - least) / (most - least)) * (PLOT_RIGHT - PLOT_LEFT);
  const bottom = TOP + rows.length * ROW_HEIGHT;

  const grid = Array.from({ length: most - least + 1 }, (_, i) => least + i).flatMap((doubling) => [
    `<path d="M${x(doubling).toFixed(1)} ${TOP - 4}V${bottom}" stroke="${doubling === 0 ? INK : "#d8dee4"}"/>`,
    text(x(doubling), TOP - 10, doubling < 0 ? `1/${2 ** -doubling}` : `${2 ** doubling}×`, `text-anchor="middle"`),
  ]);
  const bars = rows.flatMap((row, i) => {
    const [top, line] = [TOP + i * ROW_HEIGHT + 2, TOP + i * ROW_HEIGHT + BAR_HEIGHT - 1];
    const [left, right] = [x(Math.min(0, doublings[i])), x(Math.max(0, doublings[i]))];
    const [peer, { ms }] = bestPeer(row) ?? ["", row];
    const fill = doublings[i] < 0 ? BEHIND : AHEAD;
    return [
      text(PLOT_LEFT - 10, line, row.name, `text-anchor="end"`),
      `<path d="M${left.toFixed(1)} ${top}H${right.toFixed(1)}v${BAR_HEIGHT}H${left.toFixed(1)}z" fill="${fill}"/>`,
      text(right + 5, line, formatSpeedUp(overBestPeer(row)), `font-weight="bold"`),
      text(TIMES_LEFT, line, `${formatNumber(row.ms)} ms; ${peer} ${formatNumber(ms)}`, `fill="${FAINT}"`),
    ];
  });
  const size = `viewBox="0 0 ${WIDTH} ${bottom + 12}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="11" fill="${INK}" role="img">`,
    `<title>Speed-up over the best peer</title>`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    text(12, 22, title, `font-size="14" font-weight="bold"`),
    ...grid,
    ...bars,
    "</svg>\n",
  ].join("\n");
}
