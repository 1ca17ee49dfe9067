// Passes of a counting sort, for sorts that give only positions or payloads.
import { SORT_PLAN_BYTES } from "../../assembly/shared.ts";
import type { Run } from "../run.ts";
import { MIN_THREADED_SHARES, SORT_MIN_TILE_RECORDS, SORT_SLICE_RECORDS } from "../tuning.ts";
import { parallel, privateBytes, type Work } from "../work.ts";

export interface Pass {
  /** The digit is these bits, counted from the lowest that decides the order. */
  readonly shift: number;
  readonly bits: number;
  /** Greater digits count as the last of these. */
  readonly digits: number;
  /** Records to read instead of the inputs, or to write instead of the output. */
  readonly source?: number;
  readonly target?: number;
  /** Gets the number of keys before each digit. */
  readonly starts?: number;
}

/** Each tile has a table of counts, which must not outweigh its keys. */
function tilesOf(count: number, digits: number, threads: number): number {
  const most = Math.floor(count / Math.max(digits - 1, SORT_MIN_TILE_RECORDS));
  return threads === 1 || most < MIN_THREADED_SHARES ? 1 : Math.min(most, Math.max(threads, MIN_THREADED_SHARES));
}

/** Sorts the `count` keys of a `SortPlan` by one digit. */
export function* countingPass(run: Run, plan: number, count: number, pass: Pass): Work {
  const { shift, bits, digits, source = 0, target = 0, starts = 0 } = pass;
  const tiles = tilesOf(count, digits, run.threads);
  const tile = Math.max(1, Math.ceil(count / tiles));
  const tableBytes = privateBytes(4 * digits);
  const tables = run.scratch(tiles * tableBytes);
  const address = run.scratch(SORT_PLAN_BYTES);
  run.kernels.describePass(address, plan, source, target, shift, bits, digits - 1, tile, tables, tableBytes);

  const slices = Math.ceil(tile / SORT_SLICE_RECORDS);
  for (let slice = 0; slice < slices; slice++) yield parallel("sweepPass", tiles, 1, address, false, slice);
  run.kernels.placeCursors(address, tiles, starts);
  for (let slice = 0; slice < slices; slice++) yield parallel("sweepPass", tiles, 1, address, true, slice);
}
