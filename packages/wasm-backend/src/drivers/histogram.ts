import { ELEMENTS, type StepOf, wordsIn } from "@samebits/core";
import {
  HISTOGRAM_VALUES_PER_BIN,
  MIN_THREADED_SHARES,
  SERIAL_SHARE_ELEMENTS,
  SHARE_ELEMENTS,
  SHARES_PER_THREAD,
} from "../tuning.ts";
import { addressOf, job, privateBytes, type Run, TYPE_CODES, type Work } from "../work.ts";

export function* histogram(step: StepOf<"histogram">, run: Run): Work {
  const { kernels } = run;
  const type = TYPE_CODES[step.type];
  const count = run.used(step, step.values.byteLength / ELEMENTS[step.type].bytes);
  const bins = wordsIn(step.counts);
  const values = addressOf(step.values);
  const counts = addressOf(step.counts);
  const outside = addressOf(step.outside);
  if (!step.accumulate) {
    run.clear(step.counts);
    run.setWord(outside, 0);
  }
  let edges = 0;
  if (step.edges) {
    edges = run.scratch(4 * (bins + 1));
    if (!kernels.prepareEdges(type, addressOf(step.edges.table), bins, edges, addressOf(step.edges.faults))) return;
  }

  const leastShare = Math.max(edges ? SHARE_ELEMENTS / 4 : 2 * SHARE_ELEMENTS, HISTOGRAM_VALUES_PER_BIN * bins);
  const tables = Math.min(Math.floor(count / leastShare), run.threads * SHARES_PER_THREAD);
  if (run.threads === 1 || tables < MIN_THREADED_SHARES) {
    for (let begin = 0; begin < count; begin += SERIAL_SHARE_ELEMENTS) {
      const end = Math.min(begin + SERIAL_SHARE_ELEMENTS, count);
      kernels.countBins(begin, end, run.workspace, type, values, edges, bins, 1, 0, counts, outside);
    }
    return;
  }
  const share = Math.ceil(count / tables);
  const stride = privateBytes(4 * (bins + 1));
  const partial = run.scratch(tables * stride);
  yield job("countBins", count, share, type, values, edges, bins, share, stride, partial, partial + 4 * bins);
  kernels.mergeBins(partial, Math.ceil(count / share), stride, bins, counts, outside);
}
