// Numbers of any type, held in the top bits of an i64.
import { TYPE_BYTES, TYPE_FLOAT, TYPE_SIGNED } from "../shared";

/** A wider load would have to wait for an earlier store to these bytes. */
export function loadSized(source: usize, bytes: u32): i64 {
  if (bytes === 4) return load<u32>(source);
  if (bytes === 8) return load<i64>(source);
  return bytes === 2 ? load<u16>(source) : load<u8>(source);
}

export function storeSized(target: usize, value: i64, bytes: u32): void {
  if (bytes === 4) store<u32>(target, <u32>value);
  else if (bytes === 8) store<i64>(target, value);
  else if (bytes === 2) store<u16>(target, <u16>value);
  else store<u8>(target, <u8>value);
}

export function topInfinity(type: u32): i64 {
  return (type & TYPE_BYTES) === 4 ? 0x7f80000000000000 : 0x7ff0000000000000;
}

/** A signed number in the same order, in which −0 is below +0. It also turns such a key back into the number. */
export function orderKey(number: i64, type: u32): i64 {
  if (type & TYPE_FLOAT) return number ^ ((number >> 63) >>> 1);
  return type & TYPE_SIGNED ? number : number ^ i64.MIN_VALUE;
}
