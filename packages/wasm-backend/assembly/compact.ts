// Compaction takes two sweeps, in shares that threads can take in any order. The first turns each 64 flags into a mask,
// and counts each share's kept rows. The second moves those rows to where the earlier shares' end.
import { COMPACT_DENSE_ROWS, COMPACT_SHARE_ROWS } from "./tuning";
import { setWord, unrolled, wordAt } from "./words";

/** Narrows 16 flags to bytes. It saturates, so only zero becomes zero. */
function loadFlags<F>(flags: usize): v128 {
  if (sizeof<F>() === 1) return v128.load(flags);
  if (sizeof<F>() === 2) return i8x16.narrow_i16x8_s(v128.load(flags), v128.load(flags + 16));
  const low = i16x8.narrow_i32x4_s(v128.load(flags), v128.load(flags + 16));
  return i8x16.narrow_i16x8_s(low, i16x8.narrow_i32x4_s(v128.load(flags + 32), v128.load(flags + 48)));
}

/** Writes a bit for each flag from `begin` to `end`, in whole masks. Returns how many are set. */
function writeMasks<F>(begin: u32, end: u32, flags: usize, masks: usize): u32 {
  let kept: u64 = 0;
  for (let first = begin; first < end; first += 64) {
    const source = flags + first * sizeof<F>();
    let zeros: u64 = 0;
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const isZero = i8x16.eq(loadFlags<F>(source + 16 * i * sizeof<F>()), i32x4.splat(0));
      zeros |= (<u64>(<u32>i8x16.bitmask(isZero))) << (16 * i);
    }
    if (end - first < 64) zeros |= u64.MAX_VALUE << (end - first);
    store<u64>(masks + first / 8, ~zeros);
    kept += popcnt(~zeros);
  }
  return <u32>kept;
}

/** Writes the masks of one share, and the number of its kept rows to `counts`. */
export function maskFlags(
  begin: u32,
  end: u32,
  _workspace: usize,
  flags: usize,
  flagBytes: u32,
  masks: usize,
  counts: usize,
): void {
  const share = begin / COMPACT_SHARE_ROWS;
  if (flagBytes === 1) setWord(counts, share, writeMasks<u8>(begin, end, flags, masks));
  else if (flagBytes === 2) setWord(counts, share, writeMasks<u16>(begin, end, flags, masks));
  else setWord(counts, share, writeMasks<u32>(begin, end, flags, masks));
}

/** For each set of four flags, writes the bytes that a swizzle must pick to bring the kept rows to the front. */
function writePicks(picks: usize, bytes: u32): void {
  for (let flags: u32 = 0; flags < 16; flags++) {
    let pick = picks + 16 * flags;
    for (let left = flags; left !== 0; left &= left - 1, pick += bytes) {
      store<u64>(pick, 0x0706050403020100 + <u64>0x0101010101010101 * (bytes * ctz(left)));
    }
  }
}

/**
 * Keeps some of 64 rows with no branch on their flags, which would often be mispredicted. It may write 16 bytes past
 * the last of them.
 */
function keepDense<V>(isPositions: bool, values: usize, first: u32, mask: u64, picks: usize, target: usize): void {
  const lanes: u32 = sizeof<V>() === 8 ? 2 : 4;
  let positions = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
  let source = values + first * sizeof<V>();
  // V8 works out all the picks of a turn first, so with more than four it runs out of registers.
  for (const end = source + 64 * sizeof<V>(); source < end; mask >>= 4 * lanes, source += 4 * lanes * sizeof<V>()) {
    const scaled = (<u32>mask) << 4;
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const pick = (scaled >> (i * lanes)) & (((1 << lanes) - 1) << 4);
      const rows = isPositions ? positions : v128.load(source + i * lanes * sizeof<V>());
      v128.store(target, i8x16.swizzle(rows, v128.load(picks + pick)));
      target += sizeof<V>() * popcnt(pick);
      positions = i32x4.add(positions, i32x4.splat(4));
    }
  }
}

/** Rows that are sorted or clustered are often kept in long runs. */
function keepAll<V>(isPositions: bool, values: usize, first: u32, target: usize): void {
  let positions = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
  let source = values + first * sizeof<V>();
  for (const end = target + 64 * sizeof<V>(); target < end; target += 64, source += 64) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      v128.store(target + 16 * i, isPositions ? positions : v128.load(source + 16 * i));
      positions = i32x4.add(positions, i32x4.splat(4));
    }
  }
}

function keep<V>(
  isPositions: bool,
  values: usize,
  begin: u32,
  end: u32,
  masks: usize,
  picks: usize,
  target: usize,
  targetEnd: usize,
): void {
  for (let first = begin; first < end; first += 64) {
    let mask = load<u64>(masks + first / 8);
    const kept = <u32>popcnt(mask);
    const next = target + sizeof<V>() * kept;
    if (kept === 64) {
      inline.always(keepAll<V>(isPositions, values, first, target));
    } else if (picks !== 0 && kept >= <u32>COMPACT_DENSE_ROWS && next + 16 <= targetEnd) {
      inline.always(keepDense<V>(isPositions, values, first, mask, picks, target));
    } else {
      for (; mask !== 0; mask &= mask - 1, target += sizeof<V>()) {
        const row = first + <u32>ctz(mask);
        store<V>(target, isPositions ? <V>row : load<V>(values + row * sizeof<V>()));
      }
    }
    target = next;
  }
}

/**
 * Moves one share's kept rows of 1, 2, 4 or 8 bytes or, if `values` is 0, writes their positions. `starts` has the
 * number of kept rows before each share, and then of all.
 */
export function keepRows(
  begin: u32,
  end: u32,
  workspace: usize,
  masks: usize,
  starts: usize,
  values: usize,
  bytes: u32,
  out: usize,
): void {
  const target = out + bytes * wordAt(starts, begin / COMPACT_SHARE_ROWS);
  const targetEnd = out + bytes * wordAt(starts, begin / COMPACT_SHARE_ROWS + 1);
  // For a few rows, writing the picks costs more than they save.
  const picks = targetEnd - target < 128 * bytes ? 0 : workspace;
  if (picks !== 0) writePicks(picks, bytes);
  if (values === 0) inline.always(keep<u32>(true, 0, begin, end, masks, picks, target, targetEnd));
  else if (bytes === 1) keep<u8>(false, values, begin, end, masks, picks, target, targetEnd);
  else if (bytes === 2) keep<u16>(false, values, begin, end, masks, picks, target, targetEnd);
  else if (bytes === 4) keep<u32>(false, values, begin, end, masks, picks, target, targetEnd);
  else keep<u64>(false, values, begin, end, masks, picks, target, targetEnd);
}
