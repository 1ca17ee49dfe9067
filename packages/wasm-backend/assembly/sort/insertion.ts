// Finishes records that are few, or nearly in order.
import { loadFourKeys } from "./digits";

/** The first record from `record` on whose key is above the next one's, else `last`. */
export function nextDescent<K, R>(record: usize, last: usize): usize {
  if (sizeof<K>() === 4) {
    for (; record + 4 * sizeof<R>() <= last; record += 4 * sizeof<R>()) {
      const keys = loadFourKeys<R>(record, i32x4.splat(0));
      const descents = i32x4.bitmask(i32x4.gt_u(keys, loadFourKeys<R>(record + sizeof<R>(), i32x4.splat(0))));
      if (descents !== 0) return record + ctz(descents) * sizeof<R>();
    }
  }
  while (record < last && load<K>(record) <= load<K>(record + sizeof<R>())) record += sizeof<R>();
  return record;
}

/** Moves the record at `hole` back, past all those from `records` on that have greater keys. */
export function insert<K, R>(records: usize, hole: usize, ignoredBits: K): void {
  const record = load<R>(hole);
  const key = load<K>(hole) >> ignoredBits;
  for (; hole > records && load<K>(hole - sizeof<R>()) >> ignoredBits > key; hole -= sizeof<R>()) {
    store<R>(hole, load<R>(hole - sizeof<R>()));
  }
  store<R>(hole, record);
}
