// Sums a batch of short segments together. One pass finds the prefixes of the whole batch, and each result is the
// difference of two of those, so no branch depends on the length of a segment whose total is all that is wanted.
//
// The functions take the segments `first` to `last`, and write prefixes to `out` or totals to `totals`; the other is
// 0. They return false, having written nothing, if the differences might not be exact.
import { segmentStart } from "../offsets";
import { TYPE_WRAPS } from "../shared";
import { setWord, storeWords, unrolled, wordAt } from "../words";
import { Scan } from "./description";
import { scanWordExtremes } from "./extremes";
import {
  bitsFor,
  greatestSizes,
  highParts,
  leastSizes,
  loadPair,
  measure,
  nextPrefixes,
  Spread,
  splitterFor,
  spreadOf,
} from "./floatBlocks";
import { roundPairs, TOP_EXPONENT } from "./floatSum";
import { isWord, scanWords, staysInWord, storeLongSum } from "./integerSum";
import { BATCH_TERMS } from "./tuning";

/** The arguments of `scanSegments`, and what one batch passes to the next. */
@unmanaged
export class Segments {
  values: usize;
  count: u32;
  offsets: usize;
  out: usize;
  totals: usize;
  /** Whether the last batch of floats was narrow, which the next one then probably is too. */
  wasNarrow: bool;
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
  if (out === 0 && fits) {
    let base: u32 = 0;
    for (let segment = first; segment < last; segment++) {
      const prefix = wordAt(before, segmentStart(offsets, segment + 1, count));
      setWord(totals, segment, prefix - base);
      base = prefix;
    }
    return true;
  }
  const shown = scan.inclusive ? before + 4 : before;
  for (let segment = first, start = begin; segment < last; segment++) {
    const stop = segmentStart(offsets, segment + 1, count);
    const base = wordAt(before, start);
    const total = wordAt(before, stop) - base;
    if (out !== 0) {
      // What runs over into the next segment is overwritten in its turn.
      const bases = i32x4.splat(base);
      let i = start;
      for (const safeStop = min(stop, end - min<u32>(end, 7)); i < safeStop; i += 8) {
        v128.store(out + 4 * i, i32x4.sub(v128.load(shown + 4 * i), bases));
        v128.store(out + 4 * i + 16, i32x4.sub(v128.load(shown + 4 * i + 16), bases));
      }
      for (; i < stop; i++) setWord(out, i, wordAt(shown, i) - base);
    } else storeLongSum(scan, totals + segment * scan.resultBytes, <i32>total, <i32>total >> 31);
    start = stop;
  }
  return true;
}

/** From the prefix of a high part to that of its low part. Not a power of two, to keep them in different cache sets. */
const TO_LOW = 8 * BATCH_TERMS + 256;

/** Stores one or two floats: the prefixes at `prefix`, less the one at `base`. */
function storeDifferences(target: usize, prefix: usize, base: usize, bytes: u32, most: u32): void {
  const highs = f64x2.sub(v128.load(prefix), v128.load64_splat(base));
  const lows = f64x2.sub(v128.load(prefix + TO_LOW), v128.load64_splat(base + TO_LOW));
  storeWords(target, roundPairs(highs, lows, bytes), (min<u32>(most, 2) * bytes) >> 2);
}

/** The doubles that the two words at `places` number. */
function loadTwo(doubles: usize, places: usize): v128 {
  return v128.load64_lane(doubles + 8 * load<u32>(places, 4), v128.load64_zero(doubles + 8 * load<u32>(places)), 1);
}

/** Whether one double holds every sum of this many terms. */
function isNarrow(spread: Spread, length: u32): bool {
  return spread.size + bitsFor(length) - spread.finest <= 53;
}

/** The totals alone, for f32 terms and results. It measures the terms while it waits for their sums. */
function reduceNarrowBatch(segments: Segments, first: u32, last: u32, begin: u32, length: u32, room: usize): bool {
  // Each prefix is the one two places back, plus a window of two terms.
  let prefixes = f64x2.splat(0);
  let lastTerms = prefixes;
  let greatest = i32x4.splat(0);
  let least = i32x4.splat(-1);
  let target = room + 16;
  for (let values = segments.values + 4 * begin, end = values + 4 * length; values < end; values += 32, target += 64) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const terms = loadPair(values + 8 * i, 4);
      prefixes = f64x2.add(prefixes, f64x2.add(terms, v128.shuffle<u64>(lastTerms, terms, 1, 2)));
      v128.store(target + 16 * i, prefixes);
      lastTerms = terms;
    }
    const a = v128.load(values);
    const b = v128.load(values + 16);
    greatest = greatestSizes<u32>(greatest, a, b);
    least = leastSizes<u32>(least, a, b);
  }
  if (!isNarrow(spreadOf<u32>(greatest, least, room), length)) return false;

  store<f64>(room + 8, 0);
  const before = room + 8 - 8 * begin;
  const count = segments.count;
  const stop = segments.totals + 4 * last;
  let totals = segments.totals + 4 * first;
  let ends = segments.offsets + 4 * first + 4;
  let back = f64x2.splat(0);
  for (; totals + 16 <= stop && load<u32>(ends, 12) <= count; totals += 16, ends += 16) {
    const front = loadTwo(before, ends);
    const firstTwo = f32x4.demote_f64x2_zero(f64x2.sub(front, v128.shuffle<u64>(back, front, 1, 2)));
    back = loadTwo(before, ends + 8);
    const lastTwo = f32x4.demote_f64x2_zero(f64x2.sub(back, v128.shuffle<u64>(front, back, 1, 2)));
    v128.store(totals, v128.shuffle<u64>(firstTwo, lastTwo, 0, 2));
  }
  for (let base = f64x2.extract_lane(back, 1); totals < stop; totals += 4, ends += 4) {
    const prefix = load<f64>(before + 8 * segmentStart(ends, 0, count));
    store<f32>(totals, <f32>(prefix - base));
    base = prefix;
  }
  return true;
}

export function sumFloatBatch(scan: Scan, segments: Segments, first: u32, last: u32, room: usize): bool {
  const bytes = scan.bytes;
  const resultBytes = scan.resultBytes;
  const offsets = segments.offsets;
  const count = segments.count;
  const out = segments.out;
  const totals = segments.totals;
  const begin = segmentStart(offsets, first, count);
  const length = segmentStart(offsets, last, count) - begin;
  const values = segments.values + begin * bytes;
  const mayBeNarrow = out === 0 && bytes === 4 && resultBytes === 4 && segments.wasNarrow;
  if (mayBeNarrow && reduceNarrowBatch(segments, first, last, begin, length, room)) return true;
  const spread = measure(values, length, bytes, room);
  segments.wasNarrow = isNarrow(spread, length);
  const top = spread.size + bitsFor(length);
  // The low parts are at most 2^(top − 52) each, and their sums must fit a double.
  if (top >= TOP_EXPONENT || top - 52 + bitsFor(length) - spread.finest > 53) return false;

  const splitter = f64x2.splat(splitterFor(top));
  let highs = f64x2.splat(0);
  let lows = highs;
  v128.store(room, highs);
  v128.store(room + TO_LOW, lows);
  for (let i: u32 = 0; i < length; i += 2) {
    const terms = loadPair(values + i * bytes, bytes);
    const parts = highParts(terms, splitter);
    highs = nextPrefixes(highs, parts);
    lows = nextPrefixes(lows, f64x2.sub(terms, parts));
    v128.store(room + 8 * i + 16, highs);
    v128.store(room + 8 * i + 16 + TO_LOW, lows);
  }

  // Double i of this is the sum of the high parts of the batch's terms before value i.
  const before = room + 8 - 8 * begin;
  const shown = scan.inclusive ? before + 8 : before;
  for (let segment = first, start = begin; segment < last; segment++) {
    const stop = segmentStart(offsets, segment + 1, count);
    const base = before + 8 * start;
    if (out === 0) storeDifferences(totals + segment * resultBytes, before + 8 * stop, base, resultBytes, 1);
    else {
      for (let i = start; i < stop; i += 2) {
        storeDifferences(out + i * resultBytes, shown + 8 * i, base, resultBytes, begin + length - i);
      }
    }
    start = stop;
  }
  return true;
}

/** Extremes have no differences, but those of 32 bits gain from a loop that does nothing else. */
export function findBatchExtremes(scan: Scan, segments: Segments, first: u32, last: u32): bool {
  if (scan.bytes !== 4) return false;
  const out = segments.out;
  const identity = i64x2.splat(scan.identity);
  for (let segment = first; segment < last; segment++) {
    const start = segmentStart(segments.offsets, segment, segments.count);
    const length = segmentStart(segments.offsets, segment + 1, segments.count) - start;
    // An exclusive scan is the identity, and then the inclusive prefixes of all but the last value.
    const lag = <u32>(out !== 0 && !scan.inclusive && length > 0);
    if (lag) setWord(out, start, <u32>scan.identity);
    const values = segments.values + 4 * start;
    const total = inline.always(scanWordExtremes(scan, identity, values, length - lag, out && out + 4 * (start + lag)));
    if (out === 0) v128.store32_lane(segments.totals + 4 * segment, total, 0);
  }
  return true;
}
