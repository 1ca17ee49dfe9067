// Compaction takes two sweeps, in shares that threads can take in any order. The first turns each 64 flags into a mask,
// and counts each share's kept rows. The second moves those rows to where the earlier shares' end.
import { COMPACT_DENSE_ROWS, COMPACT_SHARE_ROWS } from "./tuning";
import { setWord, unrolled, wordAt } from "./words";

/** A bit for each of 64 flags of type `F`. */
function maskOf<F>(flags: usize): u64 {
  const lanes: u32 = 16 / sizeof<F>();
  let zeros: u64 = 0;
  for (let first: u32 = 0; first < 64; first += 4 * lanes, flags += 64) {
    let bits: u64 = 0;
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      bits |= (<u64>v128.bitmask<F>(v128.eq<F>(v128.load(flags + 16 * i), i32x4.splat(0)))) << (i * lanes);
    }
    zeros |= bits << first;
  }
  return ~zeros;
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
  let kept: u64 = 0;
  for (let first = begin; first < end; first += 64) {
    const source = flags + first * flagBytes;
    let mask = flagBytes === 1 ? maskOf<i8>(source) : flagBytes === 2 ? maskOf<i16>(source) : maskOf<i32>(source);
    if (end - first < 64) mask &= ((<u64>1) << (end - first)) - 1;
    store<u64>(masks + first / 8, mask);
    kept += popcnt(mask);
  }
  setWord(counts, begin / COMPACT_SHARE_ROWS, <u32>kept);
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
  for (let row = first; row < first + 64; row += 4 * lanes, mask >>= 4 * lanes) {
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const kept = (<u32>mask >> (i * lanes)) & ((1 << lanes) - 1);
      const rows = isPositions ? positions : v128.load(values + (row + i * lanes) * sizeof<V>());
      v128.store(target, i8x16.swizzle(rows, v128.load(picks + 16 * kept)));
      target += sizeof<V>() * popcnt(kept);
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
    if (picks !== 0 && kept >= <u32>COMPACT_DENSE_ROWS && next + 16 <= targetEnd) {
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
