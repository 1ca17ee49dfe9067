import { FAULT } from "@samebits/core";
import { NONE, raise, storeWords, wordAt } from "./words";

/** For an index that names no row. With `faults` at 0 it raises nothing. */
function refuse(index: u32, faults: usize): void {
  if (index !== NONE && faults !== 0) raise(faults, FAULT.index);
}

/** Moves rows that are one `A` and then, if `bytes` leaves room, one `B`. */
function gatherRows<A, B>(
  bytes: u32,
  begin: u32,
  end: u32,
  values: usize,
  rows: u32,
  indices: usize,
  out: usize,
  faults: usize,
): void {
  const hasRest = bytes > sizeof<A>();
  for (let i = begin; i < end; i++) {
    const index = wordAt(indices, i);
    const target = out + i * bytes;
    if (index < rows) {
      store<A>(target, load<A>(values + index * bytes));
      if (hasRest) store<B>(target + sizeof<A>(), load<B>(values + index * bytes + sizeof<A>()));
    } else {
      refuse(index, faults);
      storeZero<A>(target);
      if (hasRest) storeZero<B>(target + sizeof<A>());
    }
  }
}

function storeZero<T>(target: usize): void {
  if (isVector<T>()) v128.store(target, i32x4.splat(0));
  else store<T>(target, 0);
}

/** Moves rows of any width, four words at a time. */
function gatherWords(
  width: u32,
  begin: u32,
  end: u32,
  values: usize,
  rows: u32,
  indices: usize,
  out: usize,
  faults: usize,
): void {
  for (let i = begin; i < end; i++) {
    const index = wordAt(indices, i);
    const found = index < rows;
    if (!found) refuse(index, faults);
    for (let word: u32 = 0; word < width; word += 4) {
      const words = found ? v128.load(values + 4 * (index * width + word)) : i32x4.splat(0);
      storeWords(out + 4 * (i * width + word), words, width - word);
    }
  }
}

/** `width` is the words in a row. */
export function gather(
  begin: u32,
  end: u32,
  _workspace: usize,
  width: u32,
  values: usize,
  rows: u32,
  indices: usize,
  out: usize,
  faults: usize,
): void {
  if (width === 1) inline.always(gatherRows<u32, u32>(4, begin, end, values, rows, indices, out, faults));
  else if (width === 2) inline.always(gatherRows<u64, u32>(8, begin, end, values, rows, indices, out, faults));
  else if (width === 3) inline.always(gatherRows<u64, u32>(12, begin, end, values, rows, indices, out, faults));
  else if (width === 8) inline.always(gatherRows<v128, v128>(32, begin, end, values, rows, indices, out, faults));
  else gatherWords(width, begin, end, values, rows, indices, out, faults);
}
