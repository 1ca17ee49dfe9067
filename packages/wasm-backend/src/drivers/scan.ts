import { FAULT, type Operand, type StepOf } from "@samebits/core";
import {
  FLOAT_ESTIMATE_LEAST,
  SCAN_DESCRIPTION_BYTES,
  SCAN_FLOAT_SEGMENT_TILES,
  SCAN_MIN_THREADS,
  SCAN_SEGMENT_TILES,
  SCAN_STATE_BYTES,
  SCAN_TILE_ELEMENTS,
} from "../../assembly/sums/tuning.ts";
import type { Run } from "../run.ts";
import { MIN_THREADED_SHARES, SEGMENT_WEIGHT } from "../tuning.ts";
import { addressOf, OP_CODES, parallel, type Remaining, serial, typeCode, type Work } from "../work.ts";
import { checkSegments, longSegments } from "./offsets.ts";
import { resultCode } from "./sums.ts";

type Scanning = StepOf<"scan"> | StepOf<"reduceSegments">;

/** Returns the address of the step's description, which an empty state follows. */
function describeScan(step: Scanning, run: Run, result: Operand, estimates = false): number {
  const scan = run.scratch(SCAN_DESCRIPTION_BYTES + SCAN_STATE_BYTES);
  const type = typeCode(step.values.element);
  const resultType = resultCode(result, step.wraps);
  const { inclusive = false, trial = false } = step as Partial<StepOf<"scan">>;
  const results = step.kind === "scan" ? step.out : step.totals;
  const rows = results ? run.used(results) : 0;
  run.kernels.describeScan(
    scan,
    OP_CODES[step.op],
    type,
    resultType,
    addressOf(results),
    rows,
    run.faults,
    inclusive,
    trial,
    estimates,
  );
  return scan;
}

/** Takes `count` values into `state`, and writes their prefixes unless `out` is 0. */
function* scanTiles(run: Run, scan: number, state: number, values: number, count: number, out: number): Work {
  const tiles = Math.ceil(count / SCAN_TILE_ELEMENTS);
  if (run.threads < (out ? SCAN_MIN_THREADS : 2) || tiles < 2 * MIN_THREADED_SHARES) {
    yield serial("scanRange", count, SCAN_TILE_ELEMENTS, scan, state, values, out);
    return;
  }
  const states = run.scratch(tiles * SCAN_STATE_BYTES);
  yield parallel("scanTile", count, SCAN_TILE_ELEMENTS, scan, states, values, 0);
  yield serial("chainTiles", tiles, tiles, scan, state, states);
  if (out) yield parallel("scanTile", count, SCAN_TILE_ELEMENTS, scan, states, values, out);
}

/** Writes the prefixes of a scan's segments, or the totals of a reduction's. */
function* scanSegments(step: Scanning, run: Run, scan: number, segments: Operand, results: Operand): Work {
  yield checkSegments(run, segments, step.values);
  if (run.raised(FAULT.offsets)) return;
  const [out, totals] = step.kind === "scan" ? [addressOf(results), 0] : [0, addressOf(results)];
  const values = addressOf(step.values);
  const count = run.used(step.values);
  const offsets = addressOf(segments);
  const ranges = segments.rows - 1;
  const tiles = Math.ceil((count + SEGMENT_WEIGHT * ranges) / SCAN_TILE_ELEMENTS);
  const isFloat = step.values.element.kind === "float";
  const longest = SCAN_TILE_ELEMENTS * (isFloat ? SCAN_FLOAT_SEGMENT_TILES : SCAN_SEGMENT_TILES);
  const hasLonger = run.stage([0]);
  const table = [offsets, ranges, SEGMENT_WEIGHT] as const;
  yield parallel("scanSegments", tiles, 1, scan, values, count, ...table, longest, hasLonger, out, totals);
  if (!run.wordAt(hasLonger)) return;

  const state = run.scratch(SCAN_STATE_BYTES);
  const { bytes } = results.element;
  for (const { segment, start, length } of yield* longSegments(run, segments, count, longest)) {
    run.kernels.resetScan(scan, state);
    yield* scanTiles(run, scan, state, values + step.values.element.bytes * start, length, out && out + bytes * start);
    if (totals) run.kernels.storeTotal(scan, state, totals + bytes * segment);
  }
}

function finishScan({ carry, total }: StepOf<"scan">, run: Run, scan: number, state: number): undefined {
  if (total) run.kernels.storeTotal(scan, state, addressOf(total));
  if (carry) run.kernels.copy(0, SCAN_STATE_BYTES, 0, addressOf(carry.state), state);
}

function* longScan(step: StepOf<"scan">, run: Run, scan: number, state: number): Work {
  const { values, segments, out } = step;
  if (segments && out) yield* scanSegments(step, run, scan, segments, out);
  yield* scanTiles(run, scan, state, addressOf(values), run.used(values), segments ? 0 : addressOf(out));
  finishScan(step, run, scan, state);
}

/** Plain doubles take under half the time of an exact sum of f32, and nearly always show how that rounds. */
function* estimatedSum(step: StepOf<"scan">, run: Run, total: Operand): Work {
  for (const estimates of [true, false]) {
    const scan = describeScan(step, run, total, estimates);
    const state = scan + SCAN_DESCRIPTION_BYTES;
    yield* scanTiles(run, scan, state, addressOf(step.values), run.used(step.values), 0);
    if (!estimates || run.kernels.isCloseEnough(state)) return finishScan(step, run, scan, state);
  }
}

export function scan(step: StepOf<"scan">, run: Run): Remaining {
  const { values, carry, out, total } = step;
  const count = run.used(values);
  const isWholeSum = step.op === "sum" && !out && !carry && count >= FLOAT_ESTIMATE_LEAST;
  if (isWholeSum && values.element.type === "f32" && total?.element.type === "f32")
    return estimatedSum(step, run, total);

  // A piece of a reduction may have no output yet, and then does not know whether 32 bits will do.
  const known = out ?? total;
  const scan = describeScan(known ? step : { ...step, wraps: false }, run, known ?? values);
  const state = scan + SCAN_DESCRIPTION_BYTES;
  if (carry?.resume) run.kernels.copy(0, SCAN_STATE_BYTES, 0, state, addressOf(carry.state));

  if (step.segments || count > SCAN_TILE_ELEMENTS) return longScan(step, run, scan, state);
  run.kernels.scanRange(0, count, run.workspace, scan, state, addressOf(values), addressOf(out));
  return finishScan(step, run, scan, state);
}

export function reduceSegments(step: StepOf<"reduceSegments">, run: Run): Work {
  return scanSegments(step, run, describeScan(step, run, step.totals), step.segments, step.totals);
}
