// Like this library with `out`, each sort leaves its input alone and allocates nothing while it is timed.
import { wordsOf } from "@samebits/conformance";
import { sortKeys, sortPairs } from "@samebits/conformance/bench";
import { radixsort } from "radixsort";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";
import { closureFrom } from "./specialise.ts";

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

/** The source of the same sort with every loop written out, for arrays that are constants. */
function sourceOfSort(bits: 8 | 11, hasValues: boolean): string {
  const shifts = bits === 8 ? [0, 8, 16, 24] : [0, 11, 22];
  const places = bits === 8 ? ["input", "spare", "result", "spare", "result"] : ["input", "result", "spare", "result"];
  const counter = (pass: number): string => `table${pass}[(key >>> ${shifts[pass]}) & ${(1 << bits) - 1}]`;
  const eachTable = (statement: (pass: number) => string): string => shifts.map((_, pass) => statement(pass)).join("");
  const eachKey = (place: string, body: string): string =>
    `for (let i = 0; i < inputKeys.length; i++) { const key = ${place}Keys[i]; ${body} }`;
  const move = (pass: number): string => {
    const [from, to] = [places[pass], places[pass + 1]];
    const moveValue = hasValues ? `${to}Values[place] = ${from}Values[i];` : "";
    return eachKey(from, `const place = ${counter(pass)}++; ${to}Keys[place] = key; ${moveValue}`);
  };
  return `() => {
    ${eachTable((pass) => `table${pass}.fill(0);`)}
    ${eachKey(
      "input",
      eachTable((pass) => `${counter(pass)}++;`),
    )}
    ${eachTable((pass) => `countsToStarts(table${pass}); ${move(pass)}`)}
  }`;
}

/** A short input takes turns with many others, whose copies would never get warm. */
const LEAST_CONSTANT_KEYS = 1 << 17;

/** As a program would have it that sorts one set of top-level arrays again and again. */
function constantRadixSort(bits: 8 | 11, sorts: "keys" | "pairs"): CpuPeer {
  const general = radixSort(bits, sorts);
  return {
    ...general,
    name: `${general.name}, specialised`,
    setUp(call: SortCall) {
      const [keys, { values }] = call;
      if (keys.length < LEAST_CONSTANT_KEYS) return general.setUp(call as never);
      const arrays: Record<string, Int32Array> = {};
      for (const place of ["input", "result", "spare"]) {
        arrays[`${place}Keys`] = new Int32Array(keys);
        arrays[`${place}Values`] = new Int32Array(values ?? []);
      }
      for (const pass of [0, 1, 2, 3]) arrays[`table${pass}`] = new Int32Array(1 << bits);
      return {
        run: closureFrom<() => void>({ ...arrays, countsToStarts }, sourceOfSort(bits, sorts === "pairs")),
        output: () => ({ keys: wordsOf(arrays.resultKeys), values: values && wordsOf(arrays.resultValues) }),
      };
    },
  };
}

/** Which is fastest depends on the length and on the version of V8. */
const radixSorts = (sorts: "keys" | "pairs"): CpuPeer[] =>
  ([11, 8] as const).flatMap((bits) => [radixSort(bits, sorts), constantRadixSort(bits, sorts)]);

export const KEY_SORTS = [...radixSorts("keys"), inPlace("radixsort", radixsort())];
export const PAIR_SORTS = radixSorts("pairs");
