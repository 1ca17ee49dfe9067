import { setWord, storeWords, unrolled } from "../words";

/** A bit for each of 64 elements that differs from the one before it. */
function changes<T>(source: usize): u64 {
  const lanes: u32 = 16 / sizeof<T>();
  let same: u64 = 0;
  for (let bit: u32 = 0; bit < 64; bit += 4 * lanes, source += 64) {
    let some: u64 = 0;
    for (let i: u32 = 0; unrolled(i < 4); i++) {
      const equal = v128.eq<T>(v128.load(source + 16 * i), v128.load(source + 16 * i - sizeof<T>()));
      some |= (<u64>v128.bitmask<T>(equal)) << (i * lanes);
    }
    same |= some << bit;
  }
  return ~same;
}

function appendRuns<T>(begin: u32, end: u32, values: usize, out: usize, starts: usize, found: u32): u32 {
  for (let first = begin; first < end; first += 64) {
    const inUse = u64.MAX_VALUE >> (64 - min<u32>(64, end - first));
    const heads = (changes<T>(values + first * sizeof<T>()) | <u64>(first === 0)) & inUse;
    for (let left = heads; left !== 0; left &= left - 1, found++) {
      const start = first + <u32>ctz(left);
      setWord(starts, found, start);
      store<T>(out + found * sizeof<T>(), load<T>(values + start * sizeof<T>()));
    }
  }
  return found;
}

/** Appends the runs that start from `begin` to `end`. `kept` counts them. */
export function findRuns(
  begin: u32,
  end: u32,
  _workspace: usize,
  size: u32,
  values: usize,
  out: usize,
  starts: usize,
  kept: usize,
): void {
  let found = load<u32>(kept);
  if (size === 1) found = appendRuns<i8>(begin, end, values, out, starts, found);
  else if (size === 2) found = appendRuns<i16>(begin, end, values, out, starts, found);
  else if (size === 4) found = appendRuns<i32>(begin, end, values, out, starts, found);
  else found = appendRuns<i64>(begin, end, values, out, starts, found);
  store<u32>(kept, found);
}

/** Words that are stored one by one and then copied on, since a bulk copy need not read the lines that it overwrites. */
const PATTERN_WORDS: u32 = 4096;

export function fillWords(begin: u32, end: u32, _workspace: usize, target: usize, word: u32): void {
  const patternEnd = min(begin + PATTERN_WORDS, end);
  for (let i = begin; i < patternEnd; i += 4) storeWords(target + 4 * i, i32x4.splat(word), end - i);
  for (let i = patternEnd; i < end; i += PATTERN_WORDS) {
    memory.copy(target + 4 * i, target + 4 * begin, 4 * min(PATTERN_WORDS, end - i));
  }
}
