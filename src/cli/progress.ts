const BAR_WIDTH = 30;
/** A log gets one line for each of this many parts of a stage. */
const LOGGED_PARTS = 4;

/** Draws on stderr, so that stdout holds only the results. */
export function showProgress({ label, done, total }: { label: string; done: number; total: number }): void {
  const { stderr } = process;
  const part = (count: number, parts: number): number => Math.floor((parts * count) / total);
  if (stderr.isTTY) {
    const bar = "#".repeat(part(done, BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
    stderr.cursorTo(0);
    if (done < total) stderr.write(`${bar} ${done}/${total} ${label}`);
    stderr.clearLine(1);
  } else if (part(done, LOGGED_PARTS) > part(done - 1, LOGGED_PARTS)) {
    stderr.write(`${label}: ${done}/${total}\n`);
  }
}
