import { checkInteger, checkOptions, invalid, MAX_U32, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { ComputeError } from "../errors.ts";
import { type Job, output, usedLength, withOut } from "../job.ts";
import { checkArray, checkCount, checkTable, isResident, type Operand, U32 } from "../operands.ts";

const OPTIONS = ["ruleCount", "maxStrings", "maxPositions", "maxHits", "count", "out"] as const;
const RULE_TABLES = ["ranges", "ruleIds", "stringIds"] as const;
export const MATCH_WORDS = 4;
const BITMAP_WORDS = 8;
/** Scratch memory grows with the bound on hits, so a guess above this is left to the caller. */
const MAX_GUESSED_HITS = 2 ** 24;

type Rules = Record<(typeof RULE_TABLES)[number], Operand>;

function checkRules(value: unknown, matches: Operand): Rules {
  const given = checkOptions(value, "rules", RULE_TABLES);
  const [ranges, ruleIds, stringIds] = RULE_TABLES.map((name) =>
    checkTable(given[name], `rules.${name}`, U32, matches),
  );
  if (ranges.length % 2 !== 0) throw invalid("rules.ranges", ranges, "two words for each pattern");
  if (stringIds.length !== ruleIds.length) throw invalid("rules.stringIds", stringIds, `length ${ruleIds.length}`);
  return { ranges, ruleIds, stringIds };
}

function countHits(matches: Uint32Array, count: number, ranges: Uint32Array, entries: number): number {
  let hits = 0;
  for (let i = 0; i < count; i++) {
    const pattern = matches[MATCH_WORDS * i];
    if (2 * pattern < ranges.length) hits += Math.min(ranges[2 * pattern + 1], entries);
  }
  if (hits > MAX_U32)
    throw new ComputeError("TOO_LARGE", `the matches fan out to ${hits} hits; the limit is ${MAX_U32}`);
  return hits;
}

function guessHits(count: number, { ranges, ruleIds }: Rules): number {
  let fanOut = ruleIds.length;
  if (!isResident(ranges)) {
    let widest = 0;
    for (let i = 1; i < ranges.length; i += 2) widest = Math.max(widest, ranges[i] as number);
    fanOut = Math.min(fanOut, widest);
  }
  if (fanOut > 1 && count * fanOut > MAX_GUESSED_HITS) {
    throw refusal(`maxHits: got none, expected a bound, since ${count} matches could each feed ${fanOut} entries`);
  }
  return count * fanOut;
}

function explainMatches(
  matches: Uint32Array,
  count: number,
  rules: Rules,
  ruleCount: number,
  maxStrings: number,
): void {
  const { ranges, ruleIds, stringIds } = rules as Record<keyof Rules, Uint32Array>;
  for (let i = 0; i < count; i++) {
    const [pattern, start, end] = matches.subarray(MATCH_WORDS * i, MATCH_WORDS * (i + 1));
    const [first, entries = 0] = ranges.subarray(2 * pattern, 2 * pattern + 2);
    if (entries === 0) continue;
    if (end < start) throw invalid(`the end of match ${i}`, end, `at least its start, ${start}`);
    if (first + entries > ruleIds.length) {
      throw invalid(`the end of pattern ${pattern} in rules.ranges`, first + entries, `at most ${ruleIds.length}`);
    }
    for (let e = first; e < first + entries; e++) {
      if (ruleIds[e] >= ruleCount) throw invalid(`rules.ruleIds[${e}]`, ruleIds[e], `below ruleCount, ${ruleCount}`);
      if (stringIds[e] >= maxStrings) {
        throw invalid(`rules.stringIds[${e}]`, stringIds[e], `below maxStrings, ${maxStrings}`);
      }
    }
  }
}

export function scatterMatches(input: unknown, givenRules: unknown, given: unknown): Job {
  const matches = checkArray(input, "matches", U32);
  if (matches.length % MATCH_WORDS !== 0) throw invalid("matches", matches, "four words for each match");
  const resident = isResident(matches);
  const capacity = matches.length / MATCH_WORDS;
  const rules = checkRules(givenRules, matches);
  const options = checkOptions(given, "options", OPTIONS);
  const ruleCount = checkInteger(options.ruleCount, "ruleCount", 0, MAX_U32);
  const maxStrings = checkInteger(options.maxStrings, "maxStrings", 0, 32 * BITMAP_WORDS);
  const maxPositions = checkInteger(options.maxPositions, "maxPositions", 0, MAX_U32);
  const count = checkCount(options.count, capacity, resident);
  const allowed = checkInteger(options.maxHits, "maxHits", 0, MAX_U32, MAX_U32);
  let maxHits = allowed;
  if (!resident) {
    const used = (count as number | undefined) ?? capacity;
    maxHits = countHits(matches as Uint32Array, used, rules.ranges as Uint32Array, rules.ruleIds.length);
    if (maxHits > allowed) throw invalid("maxHits", allowed, `at least ${maxHits}, the hits of these matches`);
  } else if (options.maxHits === undefined) {
    maxHits = guessHits(capacity, rules);
  }

  const cells = ruleCount * maxStrings;
  const bitmaps = output("bitmaps", ELEMENTS.u32, BITMAP_WORDS * ruleCount);
  const counts = output("counts", ELEMENTS.u32, cells);
  const positions = output("positions", ELEMENTS.u32, cells * maxPositions);
  const lengths = output("lengths", ELEMENTS.u32, cells * maxPositions);
  const job: Job = {
    operation: "scatterMatches",
    resident,
    inputs: [matches, rules.ranges, rules.ruleIds, rules.stringIds],
    outputs: [bitmaps, counts, positions, lengths],
    capacity,
    count,
    steps: (place) => [
      {
        kind: "scatterMatches",
        counted: true,
        ruleCount,
        maxStrings,
        maxPositions,
        maxHits,
        matches: place.counted(matches, MATCH_WORDS),
        ranges: place.input(rules.ranges),
        ruleIds: place.input(rules.ruleIds),
        stringIds: place.input(rules.stringIds),
        bitmaps: place.output(bitmaps),
        counts: place.output(counts),
        positions: place.output(positions),
        lengths: place.output(lengths),
        faults: place.faults(),
      },
    ],
    explain: () => explainMatches(matches as Uint32Array, usedLength(job), rules, ruleCount, maxStrings),
  };
  return withOut(job, options.out);
}
