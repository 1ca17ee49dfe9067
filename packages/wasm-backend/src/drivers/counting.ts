// Passes of a counting sort, for sorts that give only positions or payloads.
import { PAGE_BYTES, SORT_PLAN_BYTES } from "../../assembly/shared.ts";
import type { Run } from "../run.ts";
import {
  COUNTING_CACHED_BYTES,
  COUNTING_NEAR_BYTES,
  MIN_THREADED_SHARES,
  SHARE_BYTES,
  SORT_MIN_TILE_RECORDS,
  SORT_SLICE_RECORDS,
} from "../tuning.ts";
import { parallel, privateBytes, type Work } from "../work.ts";
import { clearBytes } from "./transfer.ts";

export interface Digit {
  /** It is these bits, counted from the lowest that decides the order. */
  readonly shift: number;
  readonly bits: number;
  /** Greater digits count as the last of these. */
  readonly digits: number;
}

interface Arrays {
  /** Records to read instead of the inputs. */
  readonly source?: number;
  readonly target: number;
  /** 4 to write payloads, and 8 to write records. */
  readonly itemBytes: number;
  /** Gets the number of keys before each digit. */
  readonly starts?: number;
}

/** Each tile has a table of counts, which must not outweigh its keys. */
function tilesOf(count: number, digits: number, threads: number): number {
  const most = Math.floor(count / Math.max(digits - 1, SORT_MIN_TILE_RECORDS));
  return threads === 1 || most < MIN_THREADED_SHARES ? 1 : Math.min(most, Math.max(threads, MIN_THREADED_SHARES));
}

/** Sorts the `count` keys of a `SortPlan` by one digit. */
export function* countingPass(run: Run, plan: number, count: number, digit: Digit, arrays: Arrays): Work {
  const { shift, bits, digits } = digit;
  const { source = 0, target, itemBytes, starts = 0 } = arrays;
  const tiles = tilesOf(count, digits, run.threads);
  const tile = Math.max(1, Math.ceil(count / tiles));
  const tableBytes = privateBytes(4 * digits);
  const tables = run.scratch(tiles * tableBytes);
  const address = run.scratch(SORT_PLAN_BYTES);
  run.kernels.describePass(address, plan, source, target, itemBytes, shift, bits, digits - 1, tile, tables, tableBytes);

  const slices = Math.ceil(tile / SORT_SLICE_RECORDS);
  for (let slice = 0; slice < slices; slice++) yield parallel("sweepPass", tiles, 1, address, false, slice);
  const staggeredPages = run.kernels.placeCursors(address, tiles, starts);
  // Clearing fetches the target in order, which is much quicker than the moves would fetch it.
  const bytes = count * itemBytes;
  if (bytes > COUNTING_NEAR_BYTES && bytes <= COUNTING_CACHED_BYTES) yield clearBytes(target, bytes);
  for (let slice = 0; slice < slices; slice++) yield parallel("sweepPass", tiles, 1, address, true, slice);
  yield parallel("unstagger", staggeredPages, SHARE_BYTES / PAGE_BYTES, target);
}
