// Adds floats to a `FloatSum` a block at a time, in as many passes as the block's exponents need.
//
// Adding and subtracting a splitter cuts a term at a power of two, into parts that add up without error (Rump, Ogita
// and Oishi, "Accurate floating-point summation", 2008). Prefixes are not found exactly, but between two bounds that
// nearly always round to the same float. Where they do not, the block is done again in smaller ones.
import { greatestWord, keepWords, leastWord } from "../words";
import { LEAST_EXPONENT, powerOfTwo } from "./digits";
import { addTerm, doubtOf, errorOf, FloatSum, roundPairs, storeFloatSum, TOP_EXPONENT } from "./floatSum";
import { FLOAT_BLOCK_LEAST } from "./tuning";

/** The most terms in a block. The bounds on errors below rest on it. */
const BLOCK: u32 = 1024;

/** A multiple of four terms, and where their prefixes go. `out` is 0 if those are not wanted. */
@unmanaged
class Block {
  values: usize;
  length: u32;
  bytes: u32;
  out: usize;
  outBytes: u32;
}

/** What `measure` finds out about some terms. */
@unmanaged
export class Spread {
  /** Each is smaller than 2^size, which is past TOP_EXPONENT if one is not finite. */
  size: i32;
  /** Each is a multiple of 2^finest. */
  finest: i32;
}

/** The least e for which 2^e is at least `count`. */
export function bitsFor(count: u32): i32 {
  return 32 - <i32>clz(max<u32>(count, 1) - 1);
}

// K is u32 or u64. Doubling drops the signs, and taking one away then wraps zeros round to the top.

export function greatestSizes<K>(greatest: v128, a: v128, b: v128): v128 {
  return i32x4.max_u(greatest, i32x4.max_u(v128.shl<K>(a, 1), v128.shl<K>(b, 1)));
}

export function leastSizes<K>(least: v128, a: v128, b: v128): v128 {
  const ones = i32x4.splat(-1);
  return i32x4.min_u(least, i32x4.min_u(v128.add<K>(v128.shl<K>(a, 1), ones), v128.add<K>(v128.shl<K>(b, 1), ones)));
}

/** The result lies at the start of `workspace`. */
export function spreadOf<K>(greatest: v128, least: v128, workspace: usize): Spread {
  const spread = changetype<Spread>(workspace);
  if (sizeof<K>() === 8) {
    spread.size = <i32>(greatestWord(v128.shuffle<u32>(greatest, greatest, 1, 1, 3, 3)) >> 21) - 1022;
    spread.finest = max(<i32>(leastWord(v128.shuffle<u32>(least, least, 1, 1, 3, 3)) >> 21), 1) - 1075;
  } else {
    const field = <i32>(greatestWord(greatest) >> 24);
    spread.size = field === 255 ? TOP_EXPONENT + 1 : field - 126;
    spread.finest = max(<i32>(leastWord(least) >> 24), 1) - 150;
  }
  return spread;
}

function measureAs<K>(values: usize, end: usize, workspace: usize): Spread {
  let greatest = i32x4.splat(0);
  let least = i32x4.splat(-1);
  for (; values + 32 <= end; values += 32) {
    const a = v128.load(values);
    const b = v128.load(values + 16);
    greatest = greatestSizes<K>(greatest, a, b);
    least = leastSizes<K>(least, a, b);
  }
  for (; values < end; values += 16) {
    const terms = keepWords(v128.load(values), (end - values) >> 2, i32x4.splat(0));
    greatest = greatestSizes<K>(greatest, terms, terms);
    least = leastSizes<K>(least, terms, terms);
  }
  return spreadOf<K>(greatest, least, workspace);
}

export function measure(values: usize, length: u32, bytes: u32, workspace: usize): Spread {
  const end = values + bytes * length;
  return bytes === 8 ? measureAs<u64>(values, end, workspace) : measureAs<u32>(values, end, workspace);
}

/** The power of two at which numbers up to 2^size are cut. */
function cutFor(size: i32): i32 {
  return max(size - 51, LEAST_EXPONENT);
}

export function splitterFor(size: i32): f64 {
  return 1.5 * powerOfTwo(cutFor(size) + 52);
}

/** A number is a multiple of two to this power. */
function finestOf(value: f64): i32 {
  const bits = reinterpret<u64>(value);
  const field = max(<i32>(bits >> 52) & 2047, 1);
  return value === 0 ? TOP_EXPONENT : field - 1075 + <i32>ctz(bits | ((<u64>1) << 52));
}

/** At least 2^exponent. */
function boundFor(exponent: i32): f64 {
  return powerOfTwo(max(exponent, -1022));
}

function upperLane(pair: v128): v128 {
  return v128.shuffle<u64>(pair, pair, 1, 1);
}

function prefixPair(pair: v128): v128 {
  return f64x2.add(pair, v128.shuffle<u64>(f64x2.splat(0), pair, 0, 2));
}

function sumOfPair(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

function plainSum(floats: usize, length: u32): f64 {
  let total = f64x2.splat(0);
  for (const end = floats + 4 * length; floats < end; floats += 16) {
    total = f64x2.add(total, f64x2.add(loadPair(floats, 4), loadPair(floats + 8, 4)));
  }
  return sumOfPair(total);
}

/** Adds the top 52 bits of terms up to 2^size to the sum. Writes what is left to `rests`, and returns its plain sum. */
function peel(sum: FloatSum, values: usize, length: u32, bytes: u32, size: i32, rests: usize): f64 {
  const splitter = splitterFor(size);
  const splitters = f64x2.splat(splitter);
  // After adding the splitter, a double's bits count its steps. Integers have more room for those than doubles do.
  let steps = i64x2.splat(0);
  let total = f64x2.splat(0);
  for (const end = rests + 8 * length; rests < end; values += 4 * bytes, rests += 32) {
    const a = loadPair(values, bytes);
    const b = loadPair(values + 2 * bytes, bytes);
    const roundedA = f64x2.add(a, splitters);
    const roundedB = f64x2.add(b, splitters);
    const restA = f64x2.sub(a, f64x2.sub(roundedA, splitters));
    const restB = f64x2.sub(b, f64x2.sub(roundedB, splitters));
    v128.store(rests, restA);
    v128.store(rests + 16, restB);
    steps = i64x2.add(steps, i64x2.add(roundedA, roundedB));
    total = f64x2.add(total, f64x2.add(restA, restB));
  }
  const count = i64x2.extract_lane(steps, 0) + i64x2.extract_lane(steps, 1) - reinterpret<i64>(splitter) * length;
  const step = powerOfTwo(cutFor(size) + 52) * powerOfTwo(-52);
  addTerm(sum, <f64>(count & ~0xffff) * step);
  addTerm(sum, <f64>(count & 0xffff) * step);
  return sumOfPair(total);
}

/** Four floats from doubles that are held as terms 0 and 2, and terms 1 and 3. */
function roundFour(start: v128, even: v128, odd: v128): v128 {
  const evens = f32x4.demote_f64x2_zero(f64x2.add(start, even));
  return v128.shuffle<u32>(evens, f32x4.demote_f64x2_zero(f64x2.add(start, odd)), 0, 4, 1, 5);
}

/** Writes prefixes of f32 from one double each. Returns their plain sum, or NaN if a shift by `margin` changes one. */
function scanInOne(start: f64, margin: f64, values: usize, length: u32, out: usize): f64 {
  const below = f64x2.splat(start - margin);
  const above = f64x2.splat(start + margin);
  let total = f64x2.splat(0);
  let changes = total;
  const end = values + 4 * length;
  // V8 moves the lines above into a loop that may not run at all.
  do {
    const terms = v128.load(values);
    const even = f64x2.promote_low_f32x4(v128.shuffle<u32>(terms, terms, 0, 2, 0, 2));
    const odd = f64x2.promote_low_f32x4(v128.shuffle<u32>(terms, terms, 1, 3, 1, 3));
    const atOdd = f64x2.add(total, prefixPair(f64x2.add(even, odd)));
    const atEven = f64x2.sub(atOdd, odd);
    total = upperLane(atOdd);
    const rounded = roundFour(above, atEven, atOdd);
    changes = v128.or(changes, v128.xor(rounded, roundFour(below, atEven, atOdd)));
    v128.store(out, rounded);
    out += 16;
    values += 16;
  } while (values < end);
  return v128.any_true(changes) ? NaN : f64x2.extract_lane(total, 0);
}

/** Two terms as doubles. */
export function loadPair(values: usize, bytes: u32): v128 {
  return bytes === 8 ? v128.load(values) : f64x2.promote_low_f32x4(v128.load64_zero(values));
}

/** The inclusive prefixes of two parts, after the last of the prefixes `before`. */
export function nextPrefixes(before: v128, parts: v128): v128 {
  return f64x2.add(upperLane(before), prefixPair(parts));
}

export function highParts(terms: v128, splitter: v128): v128 {
  return f64x2.sub(f64x2.add(terms, splitter), splitter);
}

/**
 * Writes prefixes that are below 2^top from two doubles each, and returns whether a shift by `margin` changes none.
 * Without a margin they are exact, and the last becomes the sum.
 */
function scanInParts(sum: FloatSum, margin: f64, top: i32, block: Block): bool {
  const bytes = block.bytes;
  const outBytes = block.outBytes;
  const splitter = f64x2.splat(splitterFor(top));
  const margins = f64x2.splat(margin);
  let highs = highParts(f64x2.splat(sum.high), splitter);
  let lows = f64x2.add(f64x2.sub(f64x2.splat(sum.high), highs), f64x2.splat(sum.low));
  let changes = i32x4.splat(0);
  let values = block.values;
  let out = block.out;
  const end = values + bytes * block.length;
  do {
    const terms = loadPair(values, bytes);
    const parts = highParts(terms, splitter);
    highs = nextPrefixes(highs, parts);
    lows = nextPrefixes(lows, f64x2.sub(terms, parts));
    const rounded = roundPairs(highs, f64x2.add(lows, margins), outBytes);
    if (margin !== 0)
      changes = v128.or(changes, v128.xor(rounded, roundPairs(highs, f64x2.sub(lows, margins), outBytes)));
    if (outBytes === 8) v128.store(out, rounded);
    else v128.store64_lane(out, rounded, 0);
    out += 2 * outBytes;
    values += 2 * bytes;
  } while (values < end);
  if (margin === 0) {
    sum.high = f64x2.extract_lane(highs, 1);
    sum.low = f64x2.extract_lane(lows, 1);
  }
  return !v128.any_true(changes);
}

/** Adds a block to the sum. `isNarrow` is set if its terms are f32 that add up exactly in one double. */
function addBlock(sum: FloatSum, block: Block, size: i32, finest: i32, isNarrow: bool, room: usize): void {
  const length = block.length;
  let total: f64 = isNarrow ? plainSum(block.values, length) : 0;
  let values = block.values;
  let bytes = block.bytes;
  for (let isExact = isNarrow; !isExact; values = room, bytes = 8) {
    total = peel(sum, values, length, bytes, size, room);
    size = cutFor(size) - 1;
    isExact = size + bitsFor(length) - finest <= 53;
  }
  addTerm(sum, total);
}

/** Adds a block to the sum, and writes its inclusive prefixes if they are wanted. It may give up instead. */
function tryBlock(sum: FloatSum, block: Block, room: usize): bool {
  const spread = measure(block.values, block.length, block.bytes, room);
  const size = spread.size;
  const finest = spread.finest;
  const start = sum.high + sum.low;
  sum.low = errorOf(start, sum.high, sum.low);
  sum.high = start;
  // Any sum of the terms is below 2^reach, and any prefix below 2^top.
  const reach = size + bitsFor(block.length);
  const top = max(reach, <i32>(reinterpret<u64>(abs(start)) >> 52) - 1022) + 1;
  if (top >= TOP_EXPONENT) return false;
  const isNarrow = block.bytes === 4 && reach - finest <= 53;

  if (block.out !== 0) {
    if (sum.special !== 0) return false;
    const prefixBits = sum.spilled === 0 ? top - min(finest, min(finestOf(start), finestOf(sum.low))) : i32.MAX_VALUE;
    let total: f64 = NaN;
    if (block.bytes === 4 && block.outBytes === 4) {
      const margin = doubtOf(sum) + boundFor(isNarrow ? top - 51 : max(top - 50, reach + bitsFor(block.length) - 53));
      total = scanInOne(start, prefixBits <= 53 ? 0 : margin, block.values, block.length, block.out);
    }
    if (F64.isNaN(total)) {
      if (prefixBits <= 94) return scanInParts(sum, 0, top, block);
      if (!scanInParts(sum, doubtOf(sum) + boundFor(top - 84), top, block)) return false;
    } else if (isNarrow) {
      addTerm(sum, total);
      return true;
    }
  }
  addBlock(sum, block, size, finest, isNarrow, room);
  return true;
}

/**
 * Adds floats of `bytes` each to the sum. Unless `out` is 0, it writes their inclusive prefixes, of `outBytes` each.
 * `room` holds a `Block` and its terms as doubles.
 */
export function addFloats(
  sum: FloatSum,
  values: usize,
  count: u32,
  bytes: u32,
  out: usize,
  outBytes: u32,
  room: usize,
  longest: u32 = BLOCK,
): void {
  const block = changetype<Block>(room);
  block.bytes = bytes;
  block.outBytes = outBytes;
  for (let done: u32 = 0; done < count; ) {
    const terms = values + done * bytes;
    const prefixes = out === 0 ? 0 : out + done * outBytes;
    const length = min(count - done, longest) & ~3;
    if (length < <u32>FLOAT_BLOCK_LEAST) {
      addTerm(sum, bytes === 8 ? load<f64>(terms) : <f64>load<f32>(terms));
      if (out !== 0) storeFloatSum(prefixes, sum, outBytes);
      done++;
      continue;
    }
    block.values = terms;
    block.length = length;
    block.out = prefixes;
    if (!tryBlock(sum, block, room + 64)) addFloats(sum, terms, length, bytes, prefixes, outBytes, room, length >> 3);
    done += length;
  }
}

/** Adds f32 terms to the sum in plain doubles, and what their roundings may have lost to its `error`. */
export function estimateFloats(sum: FloatSum, values: usize, count: u32): void {
  const end = values + 4 * count;
  while (end - values >= 32) {
    let front = f64x2.splat(0);
    let back = front;
    let sizes = front;
    for (const stop = values + min<usize>((end - values) & ~31, 4 * BLOCK); values < stop; values += 32) {
      front = f64x2.add(front, f64x2.add(loadPair(values, 4), loadPair(values + 8, 4)));
      back = f64x2.add(back, f64x2.add(loadPair(values + 16, 4), loadPair(values + 24, 4)));
      sizes = greatestSizes<u32>(sizes, v128.load(values), v128.load(values + 16));
    }
    addTerm(sum, sumOfPair(f64x2.add(front, back)));
    // Each term is in fewer than 2^8 roundings, and there are at most 2^10 terms.
    sum.error += <f64>reinterpret<f32>(greatestWord(sizes) >> 1) * powerOfTwo(8 + 10 - 53);
  }
  for (; values < end; values += 4) addTerm(sum, load<f32>(values));
}
