// These loops always store, and move on only past a kept row, since a branch on the flag would often be mispredicted.

function keepValues<V, F>(begin: u32, end: u32, values: usize, flags: usize, out: usize, kept: u32): u32 {
  for (let i = begin; i < end; i++) {
    store<V>(out + kept * sizeof<V>(), load<V>(values + i * sizeof<V>()));
    kept += <u32>(load<F>(flags + i * sizeof<F>()) !== 0);
  }
  return kept;
}

function keepPositions<F>(begin: u32, end: u32, flags: usize, out: usize, kept: u32): u32 {
  for (let i = begin; i < end; i++) {
    store<u32>(out + 4 * kept, i);
    kept += <u32>(load<F>(flags + i * sizeof<F>()) !== 0);
  }
  return kept;
}

function keep<F>(begin: u32, end: u32, values: usize, valueBytes: u32, flags: usize, out: usize, kept: u32): u32 {
  if (values === 0) return keepPositions<F>(begin, end, flags, out, kept);
  if (valueBytes === 4) return keepValues<u32, F>(begin, end, values, flags, out, kept);
  return keepValues<u64, F>(begin, end, values, flags, out, kept);
}

/** Appends the flagged values of 4 or 8 bytes to `out`, or their positions if `values` is 0. `kept` counts them. */
export function compact(
  begin: u32,
  end: u32,
  _workspace: usize,
  values: usize,
  valueBytes: u32,
  flags: usize,
  flagBytes: u32,
  out: usize,
  kept: usize,
): void {
  const before = begin === 0 ? 0 : load<u32>(kept);
  if (flagBytes === 1) store<u32>(kept, keep<u8>(begin, end, values, valueBytes, flags, out, before));
  else store<u32>(kept, keep<u32>(begin, end, values, valueBytes, flags, out, before));
}
