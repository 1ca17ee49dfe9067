// Summarises 16 records at a time, one in each lane, because the hash within a record is one long chain.
import { gatherColumns, setWord, storeWords } from "./words";

const RECORDS: u32 = 16;
const ROW: usize = 4 * RECORDS;
const MAX_RECORD_BYTES: u32 = 256;

// Offsets in the workspace.
const SOURCES: usize = 0;
const HASHES: usize = ROW;
const WORDS: usize = 2 * ROW;
const PADDED: usize = WORDS + 64 * ROW;

function xorShift(x: v128, bits: i32): v128 {
  return v128.xor(x, i32x4.shr_u(x, bits));
}

function mix(x: v128): v128 {
  const once = i32x4.mul(xorShift(x, 16), i32x4.splat(0x7feb352d));
  return xorShift(i32x4.mul(xorShift(once, 15), i32x4.splat(0x846ca68b)), 16);
}

function seed(firstRecord: u32, salt: u32): v128 {
  return mix(v128.xor(i32x4.add(i32x4.splat(firstRecord), i32x4(0, 1, 2, 3)), i32x4.splat(salt)));
}

function absorb(hash: v128, words: usize, position: v128): v128 {
  return mix(v128.xor(hash, v128.xor(v128.load(words), position)));
}

function hashRecords(workspace: usize, recordWords: u32, firstRecord: u32, salt: u32): void {
  let a = seed(firstRecord, salt);
  let b = seed(firstRecord + 4, salt);
  let c = seed(firstRecord + 8, salt);
  let d = seed(firstRecord + 12, salt);
  let position = i32x4.splat(0);
  for (let row = workspace + WORDS; row < workspace + WORDS + recordWords * ROW; row += ROW) {
    a = absorb(a, row, position);
    b = absorb(b, row + 16, position);
    c = absorb(c, row + 32, position);
    d = absorb(d, row + 48, position);
    position = i32x4.add(position, i32x4.splat(0x9e3779b9));
  }
  v128.store(workspace + HASHES, a);
  v128.store(workspace + HASHES + 16, b);
  v128.store(workspace + HASHES + 32, c);
  v128.store(workspace + HASHES + 48, d);
}

function sumBytes(counts: v128): v128 {
  return i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts));
}

/** floor(scale · count / whole). The numbers are too small for a float quotient to round up to an integer. */
function fraction(scale: i32, count: v128, whole: u32): v128 {
  const scaled = f32x4.convert_i32x4_s(i32x4.mul(count, i32x4.splat(scale)));
  return i32x4.trunc_sat_f32x4_s(f32x4.div(scaled, f32x4.splat(<f32>whole)));
}

function above(value: v128, limit: i32, bit: i32): v128 {
  return v128.and(i32x4.gt_s(value, i32x4.splat(limit)), i32x4.splat(bit));
}

function classCount(count: v128, shift: i32): v128 {
  return i32x4.shl(i32x4.min_s(count, i32x4.splat(63)), shift);
}

/** Writes the keys and metrics of up to four records, whose lanes start at `group`. */
function summarise(group: usize, recordWords: u32, flags: u32, keys: usize, metrics: usize, records: u32): void {
  const zero = i32x4.splat(0);
  const end = group + WORDS + recordWords * ROW;
  let ones = zero;
  let changes = zero;
  let zeros = zero;
  // Bytes that are, as signed numbers, at least 64, at least 0 and at least −64.
  let fromPlus64 = zero;
  let fromZero = zero;
  let fromMinus64 = zero;
  let previous = v128.load(group + WORDS);
  for (let row = group + WORDS; row < end; ) {
    let byteOnes = zero;
    let byteChanges = zero;
    // A byte holds the bit counts of 31 words.
    for (const stop = min(row + 31 * ROW, end); row < stop; row += ROW) {
      const words = v128.load(row);
      byteOnes = i8x16.add(byteOnes, i8x16.popcnt(words));
      byteChanges = i8x16.add(byteChanges, i8x16.popcnt(v128.xor(words, previous)));
      zeros = i8x16.sub(zeros, i8x16.eq(words, zero));
      fromPlus64 = i8x16.sub(fromPlus64, i8x16.gt_s(words, i8x16.splat(63)));
      fromZero = i8x16.sub(fromZero, i8x16.gt_s(words, i8x16.splat(-1)));
      fromMinus64 = i8x16.sub(fromMinus64, i8x16.gt_s(words, i8x16.splat(-65)));
      previous = words;
    }
    ones = i32x4.add(ones, sumBytes(byteOnes));
    changes = i32x4.add(changes, sumBytes(byteChanges));
  }

  const density = fraction(127, ones, 32 * recordWords);
  const delta = fraction(127, changes, 32 * recordWords);
  const zeroShare = fraction(63, sumBytes(zeros), 4 * recordWords);
  const extreme = v128.or(above(density, 112, 4), above(i32x4.neg(density), -16, 4));
  let key = v128.and(v128.load(group + HASHES), i32x4.splat(0xff000000));
  key = v128.or(key, v128.or(i32x4.shl(density, 17), v128.or(i32x4.shl(delta, 10), i32x4.shl(zeroShare, 4))));
  key = v128.or(key, v128.or(v128.or(above(zeroShare, 48, 1), above(delta, 96, 2)), extreme));
  storeWords(keys, v128.or(key, i32x4.splat(flags & 15)), records);

  let metric = v128.or(i32x4.shl(density, 1), i32x4.splat(1));
  metric = v128.or(metric, classCount(sumBytes(i8x16.sub(fromZero, fromPlus64)), 26));
  metric = v128.or(metric, classCount(sumBytes(fromPlus64), 20));
  metric = v128.or(metric, classCount(i32x4.sub(i32x4.splat(4 * recordWords), sumBytes(fromMinus64)), 14));
  metric = v128.or(metric, classCount(sumBytes(i8x16.sub(fromMinus64, fromZero)), 8));
  storeWords(metrics, metric, records);
}

export function blitRecords(
  begin: u32,
  end: u32,
  workspace: usize,
  source: usize,
  sourceBytes: u32,
  recordWords: u32,
  strideWords: u32,
  firstRecord: u32,
  salt: u32,
  flags: u32,
  keys: usize,
  metrics: usize,
): void {
  for (let first = begin; first < end; first += RECORDS) {
    for (let lane: u32 = 0; lane < RECORDS; lane++) {
      const start = <u32>min<u64>(<u64>min(first + lane, end - 1) * strideWords * 4, sourceBytes);
      let record = source + start;
      if (sourceBytes - start < 4 * recordWords) {
        record = workspace + PADDED + lane * MAX_RECORD_BYTES;
        memory.fill(record, 0, MAX_RECORD_BYTES);
        memory.copy(record, source + start, sourceBytes - start);
      }
      setWord(workspace + SOURCES, lane, record);
    }
    for (let group = workspace; group < workspace + ROW; group += 16) {
      for (let word: u32 = 0; word < recordWords; word += 4) {
        gatherColumns(group + WORDS + word * ROW, ROW, group + SOURCES, 4 * word);
      }
    }
    hashRecords(workspace, recordWords, firstRecord + first, salt);
    for (let record = first; record < min(first + RECORDS, end); record += 4) {
      const group = workspace + 4 * (record - first);
      summarise(group, recordWords, flags, keys + 4 * record, metrics + 4 * record, end - record);
    }
  }
}
