import { TYPE_BYTES, TYPE_SIGNED } from "./shared";
import { faultAt, NONE, raise } from "./words";

/** Raises `kind` with the row of the first key that is neither below `limit` nor the 32-bit skip index. */
export function findStrayKey(
  begin: u32,
  end: u32,
  _workspace: usize,
  type: u32,
  keys: usize,
  limit: u32,
  faults: usize,
  kind: u32,
): void {
  const bytes = type & TYPE_BYTES;
  const spare = 64 - 8 * <i64>bytes;
  for (let row = begin; row < end; row++) {
    const top = load<i64>(keys + row * bytes) << spare;
    const key = <u64>(type & TYPE_SIGNED ? top >> spare : top >>> spare);
    if (key >= limit && (bytes !== 4 || <u32>key !== NONE)) raise(faults, faultAt(kind, row));
  }
}
