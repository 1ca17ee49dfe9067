// Like this library with `out`, each sort leaves its input alone and allocates nothing while it is timed.
import { sortKeys, sortPairs } from "@samebits/conformance/bench";
import { radixsort } from "radixsort";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";

type SortCall = [keys: Uint32Array, options: { values?: Uint32Array }];

const SHORT = 256;

function inPlace(name: string, sort: (keys: Uint32Array, spare: Uint32Array) => Uint32Array): CpuPeer {
  return {
    name,
    warmUp: sortKeys(SHORT),
    setUp([input]: SortCall) {
      const [keys, spare] = [input.slice(), input.slice()];
      return trialOfFunction(() => {
        keys.set(input);
        return { keys: sort(keys, spare) };
      });
    },
  };
}

export const BUILT_IN_SORT = inPlace("built-in sort", (keys) => keys.sort());

/** Sorts 64-bit words that hold each key above its position. */
export const BUILT_IN_PAIR_SORT: CpuPeer = {
  name: "built-in sort",
  warmUp: sortPairs(SHORT),
  setUp([keys, { values }]: [Uint32Array, { values: Uint32Array }]) {
    const packed = new BigUint64Array(keys.length);
    const halves = new Uint32Array(packed.buffer);
    const sorted = { keys: keys.slice(), values: values.slice() };
    return trialOfFunction(() => {
      for (let i = 0; i < keys.length; i++) {
        halves[2 * i] = i;
        halves[2 * i + 1] = keys[i];
      }
      packed.sort();
      for (let i = 0; i < keys.length; i++) {
        sorted.keys[i] = halves[2 * i + 1];
        sorted.values[i] = values[halves[2 * i]];
      }
      return sorted;
    });
  },
};

// A least-digit-first radix sort that counts all its digits in one pass. Its words are signed, so that they stay small
// integers in JavaScript engines.

function countDigits11(keys: Int32Array, [low, middle, high]: Int32Array[]): void {
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    low[key & 2047]++;
    middle[(key >>> 11) & 2047]++;
    high[key >>> 22]++;
  }
}

function countDigits8(keys: Int32Array, [first, second, third, fourth]: Int32Array[]): void {
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    first[key & 255]++;
    second[(key >>> 8) & 255]++;
    third[(key >>> 16) & 255]++;
    fourth[key >>> 24]++;
  }
}

function countsToStarts(counts: Int32Array): void {
  for (let digit = 0, sum = 0; digit < counts.length; digit++) {
    const count = counts[digit];
    counts[digit] = sum;
    sum = (sum + count) | 0;
  }
}

function moveKeys([keys]: Int32Array[], [keysOut]: Int32Array[], starts: Int32Array, shift: number): void {
  const mask = starts.length - 1;
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    keysOut[starts[(key >>> shift) & mask]++] = key;
  }
}

function movePairs(
  [keys, values]: Int32Array[],
  [keysOut, valuesOut]: Int32Array[],
  starts: Int32Array,
  shift: number,
): void {
  const mask = starts.length - 1;
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const place = starts[(key >>> shift) & mask]++;
    keysOut[place] = key;
    valuesOut[place] = values[i];
  }
}

function radixSort(bits: 8 | 11, sorts: "keys" | "pairs"): CpuPeer {
  const tables = Array.from({ length: Math.ceil(32 / bits) }, () => new Int32Array(1 << bits));
  const countDigits = bits === 8 ? countDigits8 : countDigits11;
  const move = sorts === "keys" ? moveKeys : movePairs;
  return {
    name: `JavaScript radix sort, ${bits} bits`,
    warmUp: sorts === "keys" ? sortKeys(SHORT) : sortPairs(SHORT),
    setUp([keys, { values }]: SortCall) {
      const input = (values ? [keys, values] : [keys]).map((column) => new Int32Array(column));
      const buffers = [0, 1].map(() => input.map((column) => column.slice()));
      const sorted = buffers[(tables.length - 1) % 2].map(({ buffer }) => new Uint32Array(buffer));
      const result = { keys: sorted[0], values: sorted[1] };
      return trialOfFunction(() => {
        for (const table of tables) table.fill(0);
        countDigits(input[0], tables);
        for (let pass = 0; pass < tables.length; pass++) {
          countsToStarts(tables[pass]);
          move(pass === 0 ? input : buffers[(pass - 1) % 2], buffers[pass % 2], tables[pass], pass * bits);
        }
        return result;
      });
    },
  };
}

export const KEY_SORTS = [radixSort(11, "keys"), radixSort(8, "keys"), inPlace("radixsort", radixsort())];
export const PAIR_SORTS = [radixSort(11, "pairs"), radixSort(8, "pairs")];
