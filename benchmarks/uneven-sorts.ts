// Keys that a sort from the top digits finds hard, each in its own way.
import { iota, type Random } from "@samebits/conformance";
import { countName, type Workload } from "@samebits/conformance/bench";
import { everyStep } from "./workloads.ts";

/** Spreads small numbers over all 32 bits. */
const scattered = (number: number): number => Math.imul(number, 0x9e3779b1);

const KEYS = {
  "16 distinct keys": (random) => scattered(random.below(16)),
  "each key 100 times": (random, _, count) => scattered(random.below(Math.ceil(count / 100))),
  "half in one bucket": (random, i) => (i % 2 === 0 ? random.word() : 0x12340000 + random.below(2 ** 16)),
  "one far outlier": (random, i) => (i === 5 ? 0xffffffff : random.below(2 ** 24)),
  Zipf: (random) => 2 ** (24 * random.fraction()),
  "sorted runs": (random, i) => (i % 4096) * 2 ** 20 + random.below(2 ** 20),
  // Too few for a sample to show, so they are split to their last digit, or merged in their windows.
  "rare clusters": (random, i) => (i % 2048 < 2 ? scattered(i % 2 === 0 ? 1 : 2 + random.below(50)) : random.word()),
} satisfies Record<string, (random: Random, index: number, count: number) => number>;

export type UnevenKeys = keyof typeof KEYS;

export const UNEVEN_KEYS = Object.keys(KEYS) as UnevenKeys[];

const unevenKeys = (random: Random, count: number, keys: UnevenKeys): Uint32Array =>
  iota(count).map((i) => KEYS[keys](random, i, count));

export const sortUnevenPairs = (count: number, keys: UnevenKeys): Workload => ({
  operation: "radixSort",
  name: `sort ${countName(count)} pairs, ${keys}`,
  args: (random) => [unevenKeys(random, count, keys), { values: iota(count) }],
});

/** Segments a little longer than a workgroup sorts by itself are the hardest, since each takes passes of its own. */
export const sortUnevenSegments = (count: number, keys: UnevenKeys, each: number): Workload => ({
  operation: "radixSort",
  name: `sort ${countName(count)} pairs, ${keys}, segments of ${countName(each)}`,
  args: (random) => [unevenKeys(random, count, keys), { values: iota(count), segments: everyStep(count, each) }],
});
