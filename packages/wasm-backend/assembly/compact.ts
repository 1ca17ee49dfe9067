// These loops always store, and move on only past a kept row, since a branch on the flag would often be mispredicted.
import { unrolled } from "./words";

/** For each set of four flags, writes the bytes that a swizzle must pick to bring the kept words to the front. */
function writePicks(picks: usize): void {
  for (let flags: u32 = 0; flags < 16; flags++) {
    let pick = picks + 16 * flags;
    for (let left = flags; left !== 0; left &= left - 1, pick += 4)
      store<u32>(pick, 0x03020100 + 0x04040404 * ctz(left));
  }
}

/** A bit for each of 16 flags. */
function flagBits<F>(flags: usize): u32 {
  const bytes =
    sizeof<F>() === 1
      ? v128.load(flags)
      : i8x16.narrow_i16x8_s(
          i16x8.narrow_i32x4_s(v128.load(flags), v128.load(flags + 16)),
          i16x8.narrow_i32x4_s(v128.load(flags + 32), v128.load(flags + 48)),
        );
  return ~i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(0)));
}

/** Keeps words, or their positions, 16 at a time. `end` is a multiple of that after `begin`. */
function keepSixteens<F>(begin: u32, end: u32, picks: usize, values: usize, flags: usize, target: usize): usize {
  const four = i32x4.splat(4);
  let positions = i32x4.add(i32x4.splat(begin), i32x4(0, 1, 2, 3));
  for (let first = begin; first < end; first += 16) {
    const bits = flagBits<F>(flags + first * sizeof<F>());
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const kept = (bits >> (4 * i)) & 15;
      const words = values !== 0 ? v128.load(values + 4 * first + 16 * i) : positions;
      v128.store(target, i8x16.swizzle(words, v128.load(picks + 16 * kept)));
      target += 4 * popcnt(kept);
      positions = i32x4.add(positions, four);
    }
  }
  return target;
}

function keepSingly<V, F>(begin: u32, end: u32, values: usize, flags: usize, target: usize): usize {
  for (let i = begin; i < end; i++) {
    store<V>(target, values !== 0 ? load<V>(values + i * sizeof<V>()) : <V>i);
    target += sizeof<V>() * <u32>(load<F>(flags + i * sizeof<F>()) !== 0);
  }
  return target;
}

function keep<F>(begin: u32, end: u32, picks: usize, values: usize, bytes: u32, flags: usize, target: usize): usize {
  if (bytes === 8) return keepSingly<u64, F>(begin, end, values, flags, target);
  // Below this, writing the picks costs more than they save.
  if (end - begin < 256) return keepSingly<u32, F>(begin, end, values, flags, target);
  const rest = end - ((end - begin) % 16);
  writePicks(picks);
  return keepSingly<u32, F>(rest, end, values, flags, keepSixteens<F>(begin, rest, picks, values, flags, target));
}

/** Appends the flagged values of 4 or 8 bytes to `out`, or their positions if `values` is 0. `kept` counts them. */
export function compact(
  begin: u32,
  end: u32,
  workspace: usize,
  values: usize,
  valueBytes: u32,
  flags: usize,
  flagBytes: u32,
  out: usize,
  kept: usize,
): void {
  const bytes = values === 0 ? 4 : valueBytes;
  const target = out + (begin === 0 ? 0 : bytes * load<u32>(kept));
  const next =
    flagBytes === 1
      ? keep<u8>(begin, end, workspace, values, bytes, flags, target)
      : keep<u32>(begin, end, workspace, values, bytes, flags, target);
  store<u32>(kept, (next - out) / bytes);
}
