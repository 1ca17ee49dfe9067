import { FAULT } from "@samebits/core";
import { NONE, raise, setWord, unrolled, wordAt } from "./words";

function movePiece<T>(target: usize, source: usize, isFound: bool): void {
  if (isFound) store<T>(target, load<T>(source));
  else if (isVector<T>()) v128.store(target, i32x4.splat(0));
  else store<T>(target, 0);
}

/** Moves a row in pieces of type `T`, the last of which may overlap the one before. A missing row is zeros. */
export function moveRow<T>(target: usize, source: usize, bytes: u32, isFound: bool): void {
  const last = bytes - sizeof<T>();
  if (last > 0) movePiece<T>(target, source, isFound);
  for (let at: u32 = sizeof<T>(); at < last; at += sizeof<T>()) movePiece<T>(target + at, source + at, isFound);
  movePiece<T>(target + last, source + last, isFound);
}

function gatherRows<T>(
  bytes: u32,
  values: usize,
  rows: u32,
  first: usize,
  end: usize,
  out: usize,
  faults: usize,
): void {
  for (let slot = first; slot < end; slot += 4, out += bytes) {
    const index = wordAt(slot, 0);
    if (index < rows) {
      inline.always(moveRow<T>(out, values + index * bytes, bytes, true));
    } else {
      if (index !== NONE && faults !== 0) raise(faults, FAULT.index);
      inline.always(moveRow<T>(out, 0, bytes, false));
    }
  }
}

/** Checks eight indices at once. With so few instructions for each word, more cache misses are under way together. */
function gatherWords(values: usize, rows: u32, slot: usize, end: usize, out: usize, faults: usize): void {
  const limit = i32x4.splat(rows);
  for (; slot < end; slot += 32, out += 32) {
    const greatest = i32x4.max_u(v128.load(slot), v128.load(slot + 16));
    if (slot + 32 > end || v128.any_true(i32x4.ge_u(greatest, limit))) {
      inline.always(gatherRows<u32>(4, values, rows, slot, min(slot + 32, end), out, faults));
    } else {
      for (let i: u32 = 0; unrolled(i < 8); i++) setWord(out, i, wordAt(values, wordAt(slot, i)));
    }
  }
}

/** Moves rows of `bytes` each. With `faults` at 0, an index that names no row raises nothing. */
export function gather(
  begin: u32,
  end: u32,
  _workspace: usize,
  bytes: u32,
  values: usize,
  rows: u32,
  indices: usize,
  out: usize,
  faults: usize,
): void {
  const first = indices + 4 * begin;
  const stop = indices + 4 * end;
  const target = out + begin * bytes;
  // The commonest sizes are constants, which leaves their loops only a few instructions.
  if (bytes === 1) inline.always(gatherRows<u8>(1, values, rows, first, stop, target, faults));
  else if (bytes === 2) inline.always(gatherRows<u16>(2, values, rows, first, stop, target, faults));
  else if (bytes === 4) gatherWords(values, rows, first, stop, target, faults);
  else if (bytes === 8) inline.always(gatherRows<u64>(8, values, rows, first, stop, target, faults));
  else if (bytes === 12) inline.always(gatherRows<u64>(12, values, rows, first, stop, target, faults));
  else if (bytes === 16) inline.always(gatherRows<v128>(16, values, rows, first, stop, target, faults));
  else if (bytes === 32) inline.always(gatherRows<v128>(32, values, rows, first, stop, target, faults));
  else if (bytes < 4) gatherRows<u16>(bytes, values, rows, first, stop, target, faults);
  else if (bytes < 16) gatherRows<u32>(bytes, values, rows, first, stop, target, faults);
  else gatherRows<v128>(bytes, values, rows, first, stop, target, faults);
}
