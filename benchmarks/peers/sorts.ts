// Like this library with `out`, each sort leaves its input alone and allocates nothing while it is timed.
import { radixsort } from "radixsort";
import type { Peer } from "../harness/lab.ts";
import { trialOfFunction } from "./function-trial.ts";

function inPlace(name: string, sort: (keys: Uint32Array, spare: Uint32Array) => Uint32Array): Peer {
  return {
    name,
    setUp([input]: [Uint32Array]) {
      const [keys, spare] = [input.slice(), input.slice()];
      return trialOfFunction(() => {
        keys.set(input);
        return { keys: sort(keys, spare) };
      });
    },
  };
}

export const RADIXSORT: Peer = inPlace("radixsort", radixsort());
export const BUILT_IN_SORT: Peer = inPlace("built-in sort", (keys) => keys.sort());

interface Pairs {
  keys: Int32Array;
  values: Int32Array;
}

function countDigits(keys: Int32Array, starts: Int32Array, bits: number): void {
  const mask = (1 << bits) - 1;
  starts.fill(0);
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    starts[key & mask]++;
    starts[(1 << bits) + ((key >>> bits) & mask)]++;
    starts[(2 << bits) + ((key >>> (2 * bits)) & mask)]++;
    if (bits === 8) starts[(3 << bits) + (key >>> 24)]++;
  }
}

function movePairs({ keys, values }: Pairs, to: Pairs, starts: Int32Array, shift: number): void {
  const { keys: keysOut, values: valuesOut } = to;
  const mask = starts.length - 1;
  for (let digit = 0, sum = 0; digit <= mask; digit++) {
    const count = starts[digit];
    starts[digit] = sum;
    sum += count;
  }
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const place = starts[(key >>> shift) & mask]++;
    keysOut[place] = key;
    valuesOut[place] = values[i];
  }
}

/** No package sorts pairs, so this is a least-digit-first radix sort that counts all its digits in one pass. */
function pairSort(bits: 8 | 11): Peer {
  return {
    name: `JavaScript radix sort, ${bits} bits`,
    setUp([keys, { values }]: [Uint32Array, { values: Uint32Array }]) {
      // Signed words stay small integers in JavaScript engines.
      const input = { keys: new Int32Array(keys), values: new Int32Array(values) };
      const buffers = [0, 1].map(() => ({ keys: input.keys.slice(), values: input.values.slice() }));
      const passes = Math.ceil(32 / bits);
      const starts = new Int32Array(passes << bits);
      const last = buffers[(passes - 1) % 2];
      const output = { keys: new Uint32Array(last.keys.buffer), values: new Uint32Array(last.values.buffer) };
      return trialOfFunction(() => {
        countDigits(input.keys, starts, bits);
        for (let pass = 0; pass < passes; pass++) {
          const from = pass === 0 ? input : buffers[(pass - 1) % 2];
          movePairs(from, buffers[pass % 2], starts.subarray(pass << bits, (pass + 1) << bits), pass * bits);
        }
        return output;
      });
    },
  };
}

export const PAIR_SORTS: Peer[] = [pairSort(8), pairSort(11)];
