import { type StepOf, wordsIn } from "@samebits/core";
import { SCAN_STATE_BYTES } from "../../assembly/shared.ts";
import { MIN_THREADED_SHARES, SCAN_MIN_THREADS, SCAN_TILE_ELEMENTS, SEGMENT_WEIGHT } from "../tuning.ts";
import { addressOf, type Job, job, OP_CODES, type Run, shareByWeight, TYPE_CODES, type Work } from "../work.ts";

type Segmented = StepOf<"scan"> | StepOf<"reduceSegments">;

/** Undefined if the segments are not valid. */
function segmentsJob(step: Segmented, run: Run, out: number, inclusive: boolean, totals: number): Job | undefined {
  const { type, op, values, segments } = step;
  const count = run.used(step, wordsIn(values));
  if (!segments || !run.checkSegments(segments, count, wordsIn(values))) return undefined;
  const total = wordsIn(segments.table) - 1;
  const share = shareByWeight(total, count + SEGMENT_WEIGHT * total, SCAN_TILE_ELEMENTS);
  const table = addressOf(segments.table);
  const source = addressOf(values);
  return job(
    "scanSegments",
    total,
    share,
    TYPE_CODES[type],
    OP_CODES[op],
    source,
    count,
    table,
    out,
    inclusive,
    totals,
  );
}

export function* scan(step: StepOf<"scan">, run: Run): Work {
  const { kernels } = run;
  const { carry, inclusive } = step;
  const type = TYPE_CODES[step.type];
  const op = OP_CODES[step.op];
  const values = addressOf(step.values);
  const count = run.used(step, wordsIn(step.values));
  const segmented = segmentsJob(step, run, addressOf(step.out), inclusive, 0);
  if (segmented) yield segmented;
  const out = step.segments ? 0 : addressOf(step.out);

  const state = run.scratch(SCAN_STATE_BYTES);
  if (carry?.resume) kernels.copy(state, addressOf(carry.state), SCAN_STATE_BYTES);
  else kernels.resetScan(type, op, state);
  const tiles = Math.ceil(count / SCAN_TILE_ELEMENTS);
  if (run.threads >= (out ? SCAN_MIN_THREADS : 2) && tiles >= 2 * MIN_THREADED_SHARES) {
    const states = run.scratch(tiles * SCAN_STATE_BYTES);
    yield job("reduceTiles", count, SCAN_TILE_ELEMENTS, type, op, values, states);
    kernels.chainTiles(run.workspace, type, op, state, states, tiles);
    if (out) yield job("scanTiles", count, SCAN_TILE_ELEMENTS, type, op, values, states, out, inclusive);
  } else {
    for (let begin = 0; begin < count; begin += SCAN_TILE_ELEMENTS) {
      kernels.scanRange(type, op, state, values, begin, Math.min(begin + SCAN_TILE_ELEMENTS, count), out, inclusive);
    }
  }
  kernels.storeTotal(type, op, state, addressOf(step.total));
  if (carry) kernels.copy(addressOf(carry.state), state, SCAN_STATE_BYTES);
}

export function* reduceSegments(step: StepOf<"reduceSegments">, run: Run): Work {
  const segmented = segmentsJob(step, run, 0, false, addressOf(step.totals));
  if (segmented) yield segmented;
}
