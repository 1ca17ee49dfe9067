// Like this library with `out`, each sort leaves its input alone and allocates nothing while it is timed.
import { wordsOf } from "@samebits/conformance";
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

function countsToStarts(counts: Int32Array): void {
  for (let digit = 0, sum = 0; digit < counts.length; digit++) {
    const count = counts[digit];
    counts[digit] = sum;
    sum = (sum + count) | 0;
  }
}

/** Words are signed, so that they stay small integers in JavaScript engines. */
type Columns = { keys: Int32Array; values: Int32Array };
type Sort = (input: Columns, result: Columns, spare: Columns) => void;

/**
 * A least-digit-first radix sort that counts all its digits in one pass. While this has been called only once in a
 * thread, V8 compiles the tables and both arguments into the sort as constants.
 */
function makeRadixSort(digitBits: 8 | 11, sorts: "keys" | "pairs"): Sort {
  const [bits, mask, hasValues] = [digitBits, (1 << digitBits) - 1, sorts === "pairs"];
  const [first, second, third, fourth] = [0, 1, 2, 3].map(() => new Int32Array(1 << bits));
  const tables = bits === 8 ? [first, second, third, fourth] : [first, second, third];

  const move = ({ keys, values }: Columns, to: Columns, starts: Int32Array, shift: number): void => {
    const { keys: keysOut, values: valuesOut } = to;
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      const place = starts[(key >>> shift) & mask]++;
      keysOut[place] = key;
      if (hasValues) valuesOut[place] = values[i];
    }
  };

  return (input, result, spare) => {
    const { keys } = input;
    for (const table of tables) table.fill(0);
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      first[key & mask]++;
      second[(key >>> bits) & mask]++;
      third[(key >>> (2 * bits)) & mask]++;
      if (bits === 8) fourth[key >>> 24]++;
    }
    for (const table of tables) countsToStarts(table);
    // The last move must land in the result.
    const odd = bits === 8 ? spare : result;
    const even = bits === 8 ? result : spare;
    move(input, odd, first, 0);
    move(odd, even, second, bits);
    move(even, odd, third, 2 * bits);
    if (bits === 8) move(odd, even, fourth, 24);
  };
}

function radixSort(bits: 8 | 11, sorts: "keys" | "pairs"): CpuPeer {
  let made: Sort | undefined;
  return {
    name: `JavaScript radix sort, ${bits} bits`,
    warmUp: sorts === "keys" ? sortKeys(SHORT) : sortPairs(SHORT),
    setUp([keys, { values }]: SortCall) {
      made ??= makeRadixSort(bits, sorts);
      const sort = made;
      const [input, result, spare] = [0, 1, 2].map(() => ({
        keys: new Int32Array(keys),
        values: new Int32Array(values ?? []),
      }));
      return {
        run: () => sort(input, result, spare),
        output: () => ({ keys: wordsOf(result.keys), values: values && wordsOf(result.values) }),
      };
    },
  };
}

export const KEY_SORTS = [radixSort(11, "keys"), radixSort(8, "keys"), inPlace("radixsort", radixsort())];
export const PAIR_SORTS = [radixSort(11, "pairs"), radixSort(8, "pairs")];
