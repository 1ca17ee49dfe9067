// Sums a batch of short segments together. One pass finds the prefixes of the whole batch, and each result is the
// difference of two of those, so no branch depends on the length of a segment whose total is all that is wanted.
//
// Both functions take the segments `first` to `last`, and write prefixes to `out` or totals to `totals`; the other is
// 0. They return false, having written nothing, if the differences might not be exact.
import { segmentStart } from "../offsets";
import { TYPE_WRAPS } from "../shared";
import { setWord, storeWords, wordAt } from "../words";
import { Scan } from "./description";
import { bitsFor, measure, splitterFor, termAt } from "./floatBlocks";
import { roundPair, storeFloat, TOP_EXPONENT } from "./floatSum";
import { extend, isWord, scanWords, staysInWord, storeIntegerSum } from "./integerSum";

/** The arguments of `scanSegments` that stay the same from batch to batch. */
@unmanaged
export class Segments {
  values: usize;
  count: u32;
  offsets: usize;
  out: usize;
  totals: usize;
}

export function sumIntegerBatch(scan: Scan, segments: Segments, first: u32, last: u32, room: usize): bool {
  const type = scan.type;
  const result = scan.result;
  const offsets = segments.offsets;
  const count = segments.count;
  const out = segments.out;
  const totals = segments.totals;
  if (type & 8 || (out !== 0 && !isWord(result))) return false;
  const begin = segmentStart(offsets, first, count);
  const end = segmentStart(offsets, last, count);
  setWord(room, 0, 0);
  const reach = scanWords(0, segments.values + begin * scan.bytes, end - begin, room + 4, type, result);
  const fits = isWord(result) && (result & TYPE_WRAPS || staysInWord(0, reach, type, result));
  if (!fits && (out !== 0 || reach >> 31 !== 0)) return false;

  // Word i of this is the sum of the batch's terms before value i.
  const before = room - 4 * begin;
  const shown = scan.inclusive ? before + 4 : before;
  for (let segment = first, start = begin; segment < last; segment++) {
    const stop = segmentStart(offsets, segment + 1, count);
    const base = wordAt(before, start);
    const total = wordAt(before, stop) - base;
    if (out !== 0) {
      // What runs over into the next segment is overwritten in its turn.
      for (let i = start; i < stop; i += 4) {
        storeWords(out + 4 * i, i32x4.sub(v128.load(shown + 4 * i), i32x4.splat(base)), end - i);
      }
    } else if (fits) setWord(totals, segment, total);
    else storeIntegerSum(totals + segment * scan.resultBytes, extend(total, type), type, result, scan.faults);
    start = stop;
  }
  return true;
}

function storeDifference(target: usize, prefix: usize, base: usize, bytes: u32): void {
  const high = load<f64>(prefix) - load<f64>(base);
  storeFloat(target, roundPair(high, load<f64>(prefix + 8) - load<f64>(base + 8), bytes), bytes);
}

export function sumFloatBatch(scan: Scan, segments: Segments, first: u32, last: u32, room: usize): bool {
  const bytes = scan.bytes;
  const resultBytes = scan.resultBytes;
  const offsets = segments.offsets;
  const count = segments.count;
  const out = segments.out;
  const begin = segmentStart(offsets, first, count);
  const length = segmentStart(offsets, last, count) - begin;
  const values = segments.values + begin * bytes;
  const spread = measure(values, length, bytes, room);
  const top = spread.size + bitsFor(length);
  // The low parts are at most 2^(top − 52) each, and their sums must fit a double.
  if (top >= TOP_EXPONENT || top - 52 + bitsFor(length) - spread.finest > 53) return false;

  const splitter = splitterFor(top);
  let high: f64 = 0;
  let low: f64 = 0;
  v128.store(room, f64x2.splat(0));
  for (let i: u32 = 0; i < length; i++) {
    const term = termAt(values + i * bytes, bytes);
    const highPart = term + splitter - splitter;
    high += highPart;
    low += term - highPart;
    store<f64>(room + 16 * i + 16, high);
    store<f64>(room + 16 * i + 24, low);
  }

  // Pair i of this is the sum of the batch's terms before value i.
  const before = room - 16 * begin;
  const shown = scan.inclusive ? before + 16 : before;
  for (let segment = first, start = begin; segment < last; segment++) {
    const stop = segmentStart(offsets, segment + 1, count);
    const base = before + 16 * start;
    if (out === 0) storeDifference(segments.totals + segment * resultBytes, before + 16 * stop, base, resultBytes);
    else for (let i = start; i < stop; i++) storeDifference(out + i * resultBytes, shown + 16 * i, base, resultBytes);
    start = stop;
  }
  return true;
}
