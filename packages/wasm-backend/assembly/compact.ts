/** Always stores, and moves on only past a kept value, since a branch on the flag would often be missed. */
function keepFlagged<V, F>(values: usize, flags: usize, begin: u32, end: u32, out: usize, kept: u32): u32 {
  for (let i = begin; i < end; i++) {
    store<V>(out + kept * sizeof<V>(), load<V>(values + i * sizeof<V>()));
    kept += <u32>(load<F>(flags + i * sizeof<F>()) !== 0);
  }
  return kept;
}

/** Appends the flagged values from `begin` to `end` to the `kept` in `out`, and returns how many there are then. */
export function compact(
  valueBytes: u32,
  flagBytes: u32,
  values: usize,
  flags: usize,
  begin: u32,
  end: u32,
  out: usize,
  kept: u32,
): u32 {
  if (valueBytes === 4) {
    if (flagBytes === 1) return keepFlagged<u32, u8>(values, flags, begin, end, out, kept);
    return keepFlagged<u32, u32>(values, flags, begin, end, out, kept);
  }
  if (flagBytes === 1) return keepFlagged<u64, u8>(values, flags, begin, end, out, kept);
  return keepFlagged<u64, u32>(values, flags, begin, end, out, kept);
}
