import { TYPE_BYTES, TYPE_SIGNED } from "./shared";
import { storeWords } from "./words";

export function clear(begin: u32, end: u32, _workspace: usize, target: usize): void {
  memory.fill(target + begin, 0, end - begin);
}

export function copy(begin: u32, end: u32, _workspace: usize, target: usize, source: usize): void {
  memory.copy(target + begin, source + begin, end - begin);
}

/** Extends four 8-, 16- or 32-bit elements to words. */
export function loadWidened(source: usize, type: u32): v128 {
  if (type & 4) return v128.load(source);
  if (type & 2) return type & TYPE_SIGNED ? v128.load16x4_s(source) : v128.load16x4_u(source);
  return i32x4.extend_low_i16x8_s(type & TYPE_SIGNED ? v128.load8x8_s(source) : v128.load8x8_u(source));
}

export function widen(begin: u32, end: u32, _workspace: usize, type: u32, source: usize, target: usize): void {
  for (let i = begin; i < end; i += 4) {
    storeWords(target + (i << 2), loadWidened(source + i * (type & TYPE_BYTES), type), end - i);
  }
}
