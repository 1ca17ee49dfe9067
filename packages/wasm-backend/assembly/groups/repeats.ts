// Drops values that a cache of recent ones holds. The cache holds only values that were kept, so none is ever lost.
import { unrolled } from "../words";
import { RECENT_VALUES } from "./tuning";

/** The top bits of a value's product with this are its hash. */
const SPREADER: u64 = 0x9e3779b97f4a7c15;
const SAMPLES: u32 = 32;
/** One new value is often followed by more, so this many are then taken with no branch to mispredict. */
const UNSURE_VALUES: u32 = 32;

/** Twin of what `dropRepeats` in src/drivers/groups/repeats.ts stages. */
@unmanaged
class Sieve {
  /** Of a value. */
  bytes: u32;
  values: usize;
  count: u32;
  cache: usize;
  /** A power of two, and at least 16. */
  slots: u32;
  out: usize;
  /** How many values `out` has room for. */
  room: u32;
  kept: u32;
}

/** Whether the values seem to lie so close that their low 16 bits tell them apart, which is quicker than a hash. */
function seemClose<T>(sieve: Sieve): bool {
  const first = load<T>(sieve.values);
  let spread: u64 = 0;
  for (let i: u32 = 1; i < SAMPLES; i++) {
    spread |= <T>(load<T>(sieve.values + i * (sieve.count / SAMPLES) * sizeof<T>()) - first + <T>(RECENT_VALUES / 2));
  }
  return sieve.slots === RECENT_VALUES && spread < <u64>RECENT_VALUES;
}

function slotOf<T>(value: T, areClose: bool, cache: usize, lastSlot: u32): usize {
  return cache + (areClose ? <u32>value & 0xffff : <u32>((<u64>value * SPREADER) >> 48) & lastSlot) * sizeof<T>();
}

/** Passes over eight values at a time while the cache holds them all, and returns where it stopped. */
function skipKnown<T>(values: usize, end: usize, areClose: bool, cache: usize, lastSlot: u32): usize {
  do {
    for (let i: u32 = 0; unrolled(i < 8); i++) {
      const value = load<T>(values + i * sizeof<T>());
      if (load<T>(slotOf<T>(value, areClose, cache, lastSlot)) !== value) return values;
    }
    values += 8 * sizeof<T>();
  } while (values < end);
  return end;
}

function keepNew<T>(sieve: Sieve, begin: u32, end: u32): void {
  const cache = sieve.cache;
  const lastSlot = sieve.slots - 1;
  const out = sieve.out;
  const room = sieve.room;
  const areClose = seemClose<T>(sieve);
  let kept = sieve.kept;
  let values = sieve.values + begin * sizeof<T>();
  if (begin === 0) {
    const first = load<T>(values);
    for (let at: usize = 0; at < sieve.slots * sizeof<T>(); at += 16) v128.store(cache + at, v128.splat<T>(first));
    if (room > 0) store<T>(out, first);
    kept = 1;
  }
  for (const stop = sieve.values + end * sizeof<T>(); values < stop; ) {
    if (areClose) values = inline.always(skipKnown<T>(values, stop, true, cache, lastSlot));
    else values = inline.always(skipKnown<T>(values, stop, false, cache, lastSlot));
    for (const pause = min(values + UNSURE_VALUES * sizeof<T>(), stop); values < pause; values += sizeof<T>()) {
      const value = load<T>(values);
      const slot = slotOf<T>(value, areClose, cache, lastSlot);
      if (kept < room) store<T>(out + kept * sizeof<T>(), value);
      kept += <u32>(load<T>(slot) !== value);
      store<T>(slot, value);
    }
  }
  sieve.kept = kept;
}

export function dropRepeats(begin: u32, end: u32, _workspace: usize, address: usize): void {
  const sieve = changetype<Sieve>(address);
  if (sieve.bytes === 1) keepNew<u8>(sieve, begin, end);
  else if (sieve.bytes === 2) keepNew<u16>(sieve, begin, end);
  else if (sieve.bytes === 4) keepNew<u32>(sieve, begin, end);
  else keepNew<u64>(sieve, begin, end);
}
