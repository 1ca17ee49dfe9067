// Drops values that a cache of recent ones holds. The cache holds only values that were kept, so none is ever lost.
import { unrolled } from "../words";

/**
 * A wide value's slot is the top 16 bits of its product with this. It is a little over 2^48, so near integers get near
 * slots and never share one, while its other bits spread floats and multiples.
 */
const SPREADER: u64 = 0x000109c73ab6f84d;

/** Twin of what `dropRepeats` in src/drivers/groups/repeats.ts stages. */
@unmanaged
class Sieve {
  /** Of a value. */
  bytes: u32;
  values: usize;
  cache: usize;
  /** The number of slots is a power of two, and at least 16. */
  lastSlot: u32;
  out: usize;
  /** How many values `out` has room for. */
  room: u32;
  kept: u32;
}

function keep<T>(sieve: Sieve, value: T): void {
  if (sieve.kept < sieve.room) store<T>(sieve.out + sieve.kept * sizeof<T>(), value);
  sieve.kept++;
}

function slotOf<T>(value: T, cache: usize, mask: u32): usize {
  const offset = sizeof<T>() <= 2 ? <u32>value * sizeof<T>() : <u32>((<u64>value * SPREADER) >> (48 - alignof<T>()));
  return cache + (offset & mask);
}

function keepNew<T>(sieve: Sieve, begin: u32, end: u32): void {
  const cache = sieve.cache;
  const mask = sieve.lastSlot * <u32>sizeof<T>();
  let values = sieve.values + begin * sizeof<T>();
  if (begin === 0) {
    for (let at: usize = 0; at <= mask; at += 16) v128.store(cache + at, v128.splat<T>(load<T>(values)));
    keep<T>(sieve, load<T>(values));
  }
  // One branch serves eight values, as long as none of them is new.
  for (const stop = sieve.values + end * sizeof<T>(); values < stop; values += 8 * sizeof<T>()) {
    let differences: u64 = 0;
    for (let i: u32 = 0; unrolled(i < 8); i++) {
      const value = load<T>(values + i * sizeof<T>());
      differences |= <u64>value ^ <u64>load<T>(slotOf<T>(value, cache, mask));
    }
    if (differences === 0) continue;
    for (let at = values; at < min(values + 8 * sizeof<T>(), stop); at += sizeof<T>()) {
      const value = load<T>(at);
      const slot = slotOf<T>(value, cache, mask);
      if (load<T>(slot) !== value) keep<T>(sieve, value);
      store<T>(slot, value);
    }
  }
}

export function dropRepeats(begin: u32, end: u32, _workspace: usize, address: usize): void {
  const sieve = changetype<Sieve>(address);
  if (sieve.bytes === 1) keepNew<u8>(sieve, begin, end);
  else if (sieve.bytes === 2) keepNew<u16>(sieve, begin, end);
  else if (sieve.bytes === 4) keepNew<u32>(sieve, begin, end);
  else keepNew<u64>(sieve, begin, end);
}
