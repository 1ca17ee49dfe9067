import { iota } from "../arrays.ts";
import type { Arguments } from "../call.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLION, SEVERAL_TILES, THREADED, type Typical } from "./case.ts";
import { countsUpTo, words, wordsBelow } from "./data.ts";

type MatchCall = Arguments["scatterMatches"];
type MatchRules = MatchCall[1];
type MatchSettings = NonNullable<MatchCall[2]>;

const PATTERNS = 40;
const SETTINGS: MatchSettings = { ruleCount: 11, maxStrings: 37, maxPositions: 4 };

/** Each pattern feeds up to `fanOut` entries, in ranges that may overlap. Some matches name no pattern. */
function someMatches(random: Random, rows: number, extra: Partial<MatchSettings> = {}, fanOut = 3): MatchCall {
  const settings = { ...SETTINGS, ...extra };
  const entries = 100 + fanOut;
  const rules = {
    ranges: words(2 * PATTERNS, (i) => random.below(i % 2 === 0 ? 100 : fanOut + 1)),
    ruleIds: wordsBelow(random, entries, settings.ruleCount),
    stringIds: wordsBelow(random, entries, settings.maxStrings),
  };
  const matches = new Uint32Array(4 * rows);
  for (let row = 0; row < rows; row++) {
    const start = random.below(2 ** 32 - 99);
    matches.set([random.below(PATTERNS + 3), start, start + random.below(99), random.word()], 4 * row);
  }
  return [matches, rules, settings];
}

/** Pattern 0 is sound. Patterns 1 to 4 have a bad rule, a bad string, a range past the end, and one that wraps. */
const FLAWED_RULES: MatchRules = {
  ranges: Uint32Array.of(0, 2, 2, 1, 3, 1, 4, 2, 0xffffffff, 2),
  ruleIds: Uint32Array.of(0, 1, SETTINGS.ruleCount, 0, 0),
  stringIds: Uint32Array.of(0, 1, 0, SETTINGS.maxStrings, 0),
};

function flawed(rows: number[][], extra: Partial<MatchSettings> = {}): () => MatchCall {
  return () => [
    Uint32Array.from(rows.flatMap((row) => [...row, 0])),
    FLAWED_RULES,
    { ...SETTINGS, maxHits: 99, ...extra },
  ];
}

export function scatterMatchesCases(): Case[] {
  const list = new CaseList("scatterMatches");
  list.sweep("small fan-out", (random, rows) => someMatches(random, rows));
  list.essential("maxHits and a count", (random) => someMatches(random, FEW, { maxHits: 3 * FEW, count: 500 }));
  // To each side of a word of the bitmap, and all eight words.
  for (const maxStrings of [1, 32, 33, 256]) {
    list.add(`${maxStrings} strings`, (random) => someMatches(random, FEW, { maxStrings }, 30));
  }
  for (const maxPositions of [1, 300]) {
    list.add(`${maxPositions} positions`, (random) => someMatches(random, FEW, { maxPositions }));
  }
  list.add("every hit in one cell", (random) => someMatches(random, SEVERAL_TILES, { ruleCount: 1, maxStrings: 1 }));
  list.add("more than 2^16 cells", (random) => someMatches(random, FEW, { ruleCount: 2000, maxPositions: 1 }));
  list.add("a fan-out of several tiles", (random) => someMatches(random, 9, {}, SEVERAL_TILES));
  list.add("patterns that feed nothing", (random) => someMatches(random, FEW, {}, 0));
  list.essential("no rules", () => [iota(8), { ranges: iota(0), ruleIds: iota(0), stringIds: iota(0) }, SETTINGS]);
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`count ${count}`, (random) => someMatches(random, SEVERAL_TILES, { count }));
  }
  list.sizes("small fan-out", [THREADED, MILLION], (random, rows) => someMatches(random, rows, { maxPositions: 999 }));

  const sound = [0, 5, 9];
  list.essential("flaws that no match reaches", flawed([sound, [2 ** 31, 1, 2], [0xffffffff, 1, 2]]));
  list.essential("a flaw past the count", flawed([sound, [1, 5, 9]], { count: 1 }));
  list.essential("exactly maxHits", flawed([sound, sound], { maxHits: 4 }));
  list.faults("one hit more than maxHits", flawed([sound, sound], { maxHits: 3 }));
  list.faults("a rule out of bounds", flawed([sound, [1, 5, 9]]));
  list.faults("a string out of bounds", flawed([sound, [2, 5, 9]]));
  list.faults("a range past the entries", flawed([sound, [3, 5, 9]]));
  list.faults("a range that wraps", flawed([sound, [4, 5, 9]]));
  list.faults("an end before its start", flawed([sound, [0, 9, 5]]));
  list.refuses({
    "257 strings": [iota(0), FLAWED_RULES, { ...SETTINGS, maxStrings: 257 }],
    "a partial row": [new Uint32Array(5), FLAWED_RULES, SETTINGS],
    "no ruleCount": [iota(0), FLAWED_RULES, { maxStrings: 1, maxPositions: 1 }],
  });
  return list.cases;
}

export const typicalScatterMatches: Typical<"scatterMatches"> = (random, n) => [
  wordsBelow(random, n & ~3, 3).map((word, i) => (i % 4 === 0 ? word : i)),
  { ranges: Uint32Array.of(0, 2, 1, 1), ruleIds: Uint32Array.of(0, 1), stringIds: Uint32Array.of(1, 0) },
  { ruleCount: 2, maxStrings: 2, maxPositions: 5 },
];
