import { TYPE_BYTES, WORKSPACE_BYTES } from "../shared";
import { addWords, setWord, unrolled, wordAt } from "../words";
import { Edges, findBins } from "./edges";
import { binWords } from "./numbers";
import { BLOCK_ROWS, STRIPED_BINS, VALUES_PER_BIN } from "./tuning";

const STRIPES: u32 = 4;

/** The address of each bin's counter in its lane's table, or `outside`. */
function countersOf(numbers: v128, bins: v128, tables: v128, outside: v128): v128 {
  const isOutside = i32x4.eq(i32x4.min_u(numbers, bins), bins);
  return v128.bitselect(outside, i32x4.add(i32x4.shl(numbers, 2), tables), isOutside);
}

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

export function incrementAll(counters: usize, length: u32): void {
  const end = counters + 4 * length;
  for (; counters + 32 <= end; counters += 32) {
    incrementFour(counters);
    incrementFour(counters + 16);
  }
  for (; counters < end; counters += 4) increment(load<usize>(counters));
}

/** Adds 16-bit values to a table that has a counter after its last bin. It saves working out their addresses. */
function countShorts(values: usize, length: u32, bins: u32, counts: usize, room: usize): void {
  const limit = i16x8.splat(<i16>bins);
  for (let at: usize = 0; at < 2 * length; at += 16) v128.store(room + at, i16x8.min_u(v128.load(values + at), limit));
  for (const end = room + 2 * length; room < end; room += 16) {
    for (let i: u32 = 0; unrolled(i < 8); i++) increment(counts + 4 * <usize>load<u16>(room + 2 * i));
  }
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
  const stripeBytes = 4 * bins + 16;
  const limit = i32x4.splat(bins);
  let tables = i32x4.splat(counts);
  let rest = i32x4.splat(outside);
  if (striped) {
    memory.fill(stripes, 0, STRIPES * stripeBytes);
    tables = i32x4.add(i32x4.splat(stripes), i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(stripeBytes)));
    rest = i32x4.add(tables, i32x4.splat(4 * bins));
  }

  const plan = changetype<Edges>(edges);
  const valueBytes = type & TYPE_BYTES;
  const isFromZero = edges === 0 || (byOffset && plan.first === 0);
  const takesShorts = valueBytes === 2 && isFromZero && !striped && bins <= 0x8000 && outside === counts + 4 * bins;
  for (let first = begin; first < end; first += BLOCK_ROWS) {
    const length = min(end - first, BLOCK_ROWS);
    const stop = workspace + 4 * length;
    const block = values + first * valueBytes;
    if (takesShorts && length % 8 === 0) {
      countShorts(block, length, bins, counts, workspace);
      continue;
    }
    let source = workspace;
    if (edges === 0 || byOffset) source = binWords(block, type, length, workspace, byOffset ? plan.first : 0);
    else findBins(plan, block, length, workspace);
    for (let target = workspace; target < stop; target += 32, source += 32) {
      v128.store(target, countersOf(v128.load(source), limit, tables, rest));
      v128.store(target + 16, countersOf(v128.load(source + 16), limit, tables, rest));
    }
    incrementAll(workspace, length);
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
