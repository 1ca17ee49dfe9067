import { FAULT } from "@samebits/core";
import { NONE, raise, storeWords, wordAt } from "./words";

/** Whether an index names a row. With `faults` at 0 it raises nothing. */
function isRow(index: u32, rows: u32, faults: usize): bool {
  if (index < rows) return true;
  if (index !== NONE && faults !== 0) raise(faults, FAULT.index);
  return false;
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
    if (isRow(index, rows, faults)) {
      store<A>(target, load<A>(values + index * bytes));
      if (hasRest) store<B>(target + sizeof<A>(), load<B>(values + index * bytes + sizeof<A>()));
    } else {
      storeZero<A>(target);
      if (hasRest) storeZero<B>(target + sizeof<A>());
    }
  }
}

function storeZero<T>(target: usize): void {
  if (isVector<T>()) v128.store(target, i32x4.splat(0));
  else store<T>(target, 0);
}

/** Writes the words of `out` from `begin` to `end`, which may be inside a row. */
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
  for (let i = begin / width, word = begin; word < end; i++) {
    const index = wordAt(indices, i);
    const found = isRow(index, rows, faults);
    const stop = min((i + 1) * width, end);
    for (let source = values + 4 * (index * width + word - i * width); word < stop; word += 4, source += 16) {
      storeWords(out + 4 * word, found ? v128.load(source) : i32x4.splat(0), stop - word);
    }
    word = stop;
  }
}

/** `width` is the words in a row. `begin` and `end` count words of `out`, and only long rows may be cut by them. */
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
  const first = begin / width;
  const last = end / width;
  if (width === 1) inline.always(gatherRows<u32, u32>(4, first, last, values, rows, indices, out, faults));
  else if (width === 2) inline.always(gatherRows<u64, u32>(8, first, last, values, rows, indices, out, faults));
  else if (width === 3) inline.always(gatherRows<u64, u32>(12, first, last, values, rows, indices, out, faults));
  else if (width === 8) inline.always(gatherRows<v128, v128>(32, first, last, values, rows, indices, out, faults));
  else gatherWords(width, begin, end, values, rows, indices, out, faults);
}
