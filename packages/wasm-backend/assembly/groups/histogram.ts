import { TYPE_BYTES, WORKSPACE_BYTES } from "../shared";
import { addWords, setWord, unrolled, wordAt } from "../words";
import { Edges, findBins } from "./edges";
import { findEvenBins } from "./even";
import { clampToWords } from "./numbers";
import { BLOCK_ROWS, STRIPED_BINS, VALUES_PER_BIN } from "./tuning";

const STRIPES: u32 = 4;

function increment(counter: usize): void {
  store<u32>(counter, load<u32>(counter) + 1);
}

function incrementFour(counters: usize): void {
  const first = load<u64>(counters);
  const second = load<u64>(counters + 8);
  increment(<usize>first);
  increment(<usize>(first >> 32));
  increment(<usize>second);
  increment(<usize>(second >> 32));
}

function incrementAll(counters: usize, length: u32): void {
  const end = counters + 4 * length;
  for (; counters + 32 <= end; counters += 32) {
    incrementFour(counters);
    incrementFour(counters + 16);
  }
  for (; counters < end; counters += 4) increment(load<usize>(counters));
}

/** Counts words in `counts` or `outside`. A branch would be mispredicted, so it lists their counters in `room`. */
function countBeside(words: usize, length: u32, bins: u32, counts: usize, outside: usize, room: usize): void {
  const limit = i32x4.splat(bins);
  const table = i32x4.splat(counts);
  const rest = i32x4.splat(outside);
  let at: usize = 0;
  do {
    const four = v128.load(words + at);
    v128.store(room + at, v128.bitselect(rest, i32x4.add(i32x4.shl(four, 2), table), i32x4.ge_u(four, limit)));
    at += 16;
  } while (at < 4 * length);
  incrementAll(room, length);
}

/** Counts bins, each a T, in four tables that are `stride` apart and have a counter after their last bin. */
function countInTables<T>(bins: usize, length: u32, first: usize, stride: usize): void {
  const second = first + stride;
  const third = second + stride;
  const fourth = third + stride;
  for (; length % 8 !== 0; length--) increment(first + 4 * <usize>load<T>(bins + (length - 1) * sizeof<T>()));
  const end = bins + length * sizeof<T>();
  if (length === 0) return;
  do {
    for (let i: u32 = 0; unrolled(i < 8); i++) {
      const table = i & 2 ? (i & 1 ? fourth : third) : i & 1 ? second : first;
      increment(table + 4 * <usize>load<T>(bins + i * sizeof<T>()));
    }
    bins += 8 * sizeof<T>();
  } while (bins < end);
}

function clampShorts(values: usize, length: u32, limit: u32, shorts: usize): void {
  const limits = i16x8.splat(<i16>limit);
  const end = shorts + 2 * length;
  do {
    for (let i: u32 = 0; unrolled(i < 4); i++)
      v128.store(shorts + 16 * i, i16x8.min_u(v128.load(values + 16 * i), limits));
    values += 64;
    shorts += 64;
  } while (shorts < end);
}

/**
 * Adds bins `begin` to `end` of `tables` tables to `counts`. The first share also adds what follows their last bin to
 * `outside`.
 */
export function mergeBins(
  begin: u32,
  end: u32,
  _workspace: usize,
  source: usize,
  tables: u32,
  stride: usize,
  bins: u32,
  counts: usize,
  outside: usize,
): void {
  for (let table = source; table < source + tables * stride; table += stride) {
    addWords(counts + 4 * begin, table + 4 * begin, end - begin);
    if (begin === 0) setWord(outside, 0, wordAt(outside, 0) + wordAt(table, bins));
  }
}

/**
 * Adds values to `counts` and `outside`. With a `tableStride`, each thread has its own, that much after those of the
 * thread before. `edges` is 0, or the address of an `Edges`. With `byOffset`, each integer between those has a bin
 * of its own.
 */
export function countBins(
  begin: u32,
  end: u32,
  workspace: usize,
  type: u32,
  values: usize,
  edges: usize,
  byOffset: bool,
  bins: u32,
  firstWorkspace: usize,
  tableStride: usize,
  counts: usize,
  outside: usize,
): void {
  const thread = (workspace - firstWorkspace) / WORKSPACE_BYTES;
  counts += thread * tableStride;
  outside += thread * tableStride;
  const striped = bins <= <u32>STRIPED_BINS && end - begin >= STRIPES * VALUES_PER_BIN * bins;
  const stripes = workspace + 12 * BLOCK_ROWS;
  const stripeBytes = striped ? 4 * bins + 16 : 0;
  const table = striped ? stripes : counts;
  const hasTable = striped || outside === counts + 4 * bins;
  if (striped) memory.fill(stripes, 0, STRIPES * stripeBytes);

  const plan = changetype<Edges>(edges);
  const bytes = type & TYPE_BYTES;
  const least: i64 = byOffset ? plan.first : 0;
  const searches = edges !== 0 && !byOffset;
  const takesShorts = bytes === 2 && hasTable && !searches && least === 0 && bins <= 0x8000;
  const limit = i32x4.splat(bins);
  let triesEven = searches && plan.isEven;
  for (let first = begin; first < end; first += BLOCK_ROWS) {
    const length = min(end - first, BLOCK_ROWS);
    const block = values + first * bytes;
    if (takesShorts) {
      clampShorts(block, length, bins, workspace);
      countInTables<u16>(workspace, length, table, stripeBytes);
      continue;
    }
    if (edges === 0 && bytes === 4 && !hasTable) {
      countBeside(block, length, bins, counts, outside, workspace);
      continue;
    }
    // Where one block has a value on an edge, the next probably has one too.
    triesEven = triesEven && findEvenBins(plan, block, length, workspace);
    if (!searches) {
      clampToWords(block, type, length, least, limit, workspace);
    } else if (!triesEven) {
      findBins(plan, block, length, workspace);
      clampToWords(workspace, 4, length, 0, limit, workspace);
    }
    if (hasTable) countInTables<u32>(workspace, length, table, stripeBytes);
    else countBeside(workspace, length, bins, counts, outside, workspace);
  }
  if (striped) mergeBins(0, bins, workspace, stripes, STRIPES, stripeBytes, bins, counts, outside);
}

/** Adds what `countBins` has counted by offset to the bins between the edges. */
export function foldOffsets(address: usize, offsets: usize, counts: usize, outside: usize): void {
  const plan = changetype<Edges>(address);
  const length = <u32>plan.span + 1;
  for (let offset: u32 = 0, bin: u32 = 0; offset < length; offset++) {
    while (bin + 1 < plan.usedBins && load<u32>(plan.starts + 8 * bin + 8) <= offset) bin++;
    setWord(counts, bin, wordAt(counts, bin) + wordAt(offsets, offset));
  }
  setWord(outside, 0, wordAt(outside, 0) + wordAt(offsets, length));
}
