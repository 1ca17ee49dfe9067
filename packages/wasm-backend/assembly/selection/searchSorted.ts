import { FAULT } from "@samebits/core";
import { TYPE_BYTES } from "../shared";
import { raise, setWord } from "../words";
import { biasOf, flipOf, keyAt, keysAt, magnitudeOf, spareBits, splatTop } from "./keys";

/** Queries that take each step of their searches together, so that their waits for memory overlap. */
const BATCH: u32 = 64;

/** Whether any of `pairs` elements comes after the next. */
function falls<T>(source: usize, pairs: u32, type: u32): bool {
  const lanes: u32 = 16 / sizeof<T>();
  const magnitude = splatTop<T>(magnitudeOf(type));
  const flip = splatTop<T>(flipOf(type, false));
  const bias = splatTop<T>(biasOf(type, false));
  let earlierFalls = i32x4.splat(0);
  let lastFalls = earlierFalls;
  for (let i: u32 = 0; i < pairs; i += lanes, source += 16) {
    earlierFalls = v128.or(earlierFalls, lastFalls);
    const next = keysAt<T>(source + sizeof<T>(), magnitude, flip, bias);
    lastFalls = v128.gt<T>(keysAt<T>(source, magnitude, flip, bias), next);
  }
  const lastLanes = (2 << ((pairs - 1) % lanes)) - 1;
  return v128.any_true(earlierFalls) || (v128.bitmask<T>(lastFalls) & lastLanes) !== 0;
}

/** The loop is over pairs of neighbours. */
export function checkSorted(begin: u32, end: u32, _workspace: usize, type: u32, sorted: usize, faults: usize): void {
  const source = sorted + begin * (type & TYPE_BYTES);
  const pairs = end - begin;
  let unsorted: bool;
  if (type & 1) unsorted = falls<i8>(source, pairs, type);
  else if (type & 2) unsorted = falls<i16>(source, pairs, type);
  else if (type & 4) unsorted = falls<i32>(source, pairs, type);
  else unsorted = falls<i64>(source, pairs, type);
  if (unsorted) raise(faults, FAULT.unsorted);
}

export function searchSorted(
  begin: u32,
  end: u32,
  workspace: usize,
  type: u32,
  right: bool,
  sorted: usize,
  length: u32,
  queries: usize,
  out: usize,
): void {
  const size = type & TYPE_BYTES;
  const spare = spareBits(type);
  const magnitude = magnitudeOf(type);
  const flip = flipOf(type, false);
  const bias = biasOf(type, false);
  for (let first = begin; first < end; first += BATCH) {
    // Each search is a record of 16 bytes: the greatest key that it counts, and the address up to which it has counted.
    const searchesEnd = workspace + 16 * min(BATCH, end - first);
    for (let search = workspace, i = first; search < searchesEnd; search += 16, i++) {
      store<i64>(search, keyAt(queries + i * size, spare, magnitude, flip, bias) - <i64>!right);
      store<usize>(search, sorted, 8);
    }
    for (let left = length; left > 0; left >>= 1) {
      const step = (left - (left >> 1)) * size;
      for (let search = workspace; search < searchesEnd; search += 16) {
        const counted = load<usize>(search, 8);
        const counts = keyAt(counted + step - size, spare, magnitude, flip, bias) <= load<i64>(search);
        store<usize>(search, counted + (step & -(<u32>counts)), 8);
      }
    }
    for (let search = workspace, i = first; search < searchesEnd; search += 16, i++) {
      // Nothing comes before the least key, from which subtracting one has wrapped.
      const wrapped = !right && load<i64>(search) === i64.MAX_VALUE;
      setWord(out, i, wrapped ? 0 : (load<usize>(search, 8) - sorted) >> ctz(size));
    }
  }
}
