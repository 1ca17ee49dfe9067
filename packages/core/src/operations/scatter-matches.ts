import { checkInteger, checkOptions, invalid, MAX_U32, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { ComputeError } from "../errors.ts";
import type { Job, JobArray } from "../job.ts";
import type { Operand } from "../operand.ts";
import type { Fields, Input, Operation, Style, Words } from "../operation.ts";
import type { Placement } from "../placement.ts";
import { isResident } from "../resident/array.ts";
import { U32 } from "../shared-options.ts";
import type { MatchInputs, MatchOutputs, Step } from "../steps.ts";
import type { CountOption, Data, WordsOut } from "../types.ts";

/** Pattern p feeds `ranges[2p + 1]` entries of the other two arrays, from `ranges[2p]` on. */
export interface Rules {
  /** Two words for each pattern: its first entry, and its number of entries. */
  ranges: Data<Uint32Array>;
  /** Each entry's rule. */
  ruleIds: Data<Uint32Array>;
  /** Each entry's string within its rule. */
  stringIds: Data<Uint32Array>;
}

/** The options of `scatterMatches`. */
export interface ScatterMatchesOptions extends CountOption {
  /** How many rules there are. */
  ruleCount: number;
  /** Strings in a rule: at most 256. */
  maxStrings: number;
  /** Positions kept for each string. */
  maxPositions: number;
  /** The most (match, entry) pairs there may be. More is a fault. */
  maxHits?: number | undefined;
  /** Your arrays for the result, in its shape. */
  out?: WordsOut<"bitmaps" | "counts" | "positions" | "lengths"> | undefined;
}

/** @inline */
interface ScatterMatches<S extends Style> {
  /** Fans pattern matches (four words each: pattern, start, end, unused) out to the rules that use them. */
  <D extends Input<S, Uint32Array>>(
    matches: D,
    rules: Rules,
    options: ScatterMatchesOptions,
  ): Fields<S, D, { bitmaps: Words<D>; counts: Words<D>; positions: Words<D>; lengths: Words<D> }>;
}

const RULE_TABLES = ["ranges", "ruleIds", "stringIds"] as const;
const MATCH_WORDS = 4;
const BITMAP_WORDS = 8;
/** Scratch memory grows with the bound on hits, so a guess above this is left to the caller. */
const MAX_GUESSED_HITS = 2 ** 24;

const wordsOf = ({ array }: JobArray): Uint32Array => array as Uint32Array;

/** Counts the hits of typed matches before the work starts. The function gives the count from then on. */
function countHits(job: Job, { matches, ranges, ruleIds }: MatchInputs<JobArray>, maxHits: number): () => number {
  const [rows, table] = [wordsOf(matches), wordsOf(ranges)];
  let hits = 0;
  job.checkEach(job.usedRows, (begin, end) => {
    for (let i = begin; i < end; i++) {
      const pattern = rows[MATCH_WORDS * i];
      if (pattern < ranges.rows) hits += Math.min(table[2 * pattern + 1], ruleIds.rows);
    }
    if (end < job.usedRows) return;
    if (hits > MAX_U32) throw new ComputeError("TOO_LARGE", `the matches have ${hits} hits; the limit is ${MAX_U32}`);
    if (hits > maxHits) throw invalid("maxHits", maxHits, `at least ${hits}, the hits of these matches`);
  });
  return () => hits;
}

function guessHits({ matches, ranges, ruleIds }: MatchInputs<JobArray>): number {
  let fanOut = ruleIds.rows;
  if (!isResident(ranges.array)) {
    let widest = 0;
    for (let pattern = 0; pattern < ranges.rows; pattern++) widest = Math.max(widest, wordsOf(ranges)[2 * pattern + 1]);
    fanOut = Math.min(fanOut, widest);
  }
  if (fanOut > 1 && matches.rows * fanOut > MAX_GUESSED_HITS) {
    throw refusal(
      `maxHits: got none, expected a bound, since ${matches.rows} matches could each feed ${fanOut} entries`,
    );
  }
  return matches.rows * fanOut;
}

function explainMatch(inputs: MatchInputs<JobArray>, i: number): void {
  const { ruleCount, maxStrings } = inputs;
  const [matches, ranges] = [wordsOf(inputs.matches), wordsOf(inputs.ranges)];
  const [ruleIds, stringIds] = [wordsOf(inputs.ruleIds), wordsOf(inputs.stringIds)];
  const [pattern, start, end] = [matches[MATCH_WORDS * i], matches[MATCH_WORDS * i + 1], matches[MATCH_WORDS * i + 2]];
  const [first, entries = 0] = [ranges[2 * pattern], ranges[2 * pattern + 1]];
  if (entries === 0) return;
  if (end < start) throw invalid(`the end of match ${i}`, end, `at least its start, ${start}`);
  if (first + entries > ruleIds.length) {
    throw invalid(`the end of pattern ${pattern} in rules.ranges`, first + entries, `at most ${ruleIds.length}`);
  }
  for (let e = first; e < first + entries; e++) {
    if (ruleIds[e] >= ruleCount) throw invalid(`rules.ruleIds[${e}]`, ruleIds[e], `below ruleCount, ${ruleCount}`);
    if (stringIds[e] >= maxStrings)
      throw invalid(`rules.stringIds[${e}]`, stringIds[e], `below maxStrings, ${maxStrings}`);
  }
}

/** The loop's result without its order: list the hits, sort them stably by cell, and keep the first few of each. */
function parallelSteps(
  placement: Placement,
  inputs: MatchInputs<Operand>,
  outputs: MatchOutputs<Operand>,
  maxHits: number,
): Step[] {
  const { matches, maxStrings } = inputs;
  const words = (rows: number, count?: Operand["count"]): Operand => placement.scratch(ELEMENTS.u32, rows, 1, count);
  const [fanOuts, starts] = [words(matches.rows, matches.count), words(matches.rows, matches.count)];
  const [total, hitCount] = [words(1), words(1)];
  const [cells, sources] = [words(maxHits, hitCount), words(maxHits, hitCount)];
  const [keysOut, valuesOut] = [words(maxHits, hitCount), words(maxHits, hitCount)];
  const highBit = 32 - Math.clz32(Math.max(1, outputs.counts.rows) - 1);
  return [
    { kind: "countHits", ...inputs, fanOuts },
    { kind: "scan", op: "sum", wraps: true, inclusive: false, values: fanOuts, out: starts, total },
    { kind: "listHits", ...inputs, fanOuts, starts, total, hitCount, cells, sources },
    { kind: "radixSort", descending: false, lowBit: 0, highBit, keys: cells, values: sources, keysOut, valuesOut },
    { kind: "fillCells", ...outputs, matches, maxStrings, cells: keysOut, sources: valuesOut },
  ];
}

export const scatterMatches: Operation<{ [S in Style]: ScatterMatches<S> }, ScatterMatchesOptions> = {
  arity: 2,
  options: ["ruleCount", "maxStrings", "maxPositions", "maxHits", "count", "out"],
  declare(job, options, givenMatches, givenRules) {
    const matches = job.countedInput(givenMatches, "matches", U32, MATCH_WORDS);
    const rules = checkOptions(givenRules, "rules", RULE_TABLES);
    const ranges = job.table(rules.ranges, "rules.ranges", U32, 2);
    const ruleIds = job.table(rules.ruleIds, "rules.ruleIds", U32);
    const stringIds = job.table(rules.stringIds, "rules.stringIds", U32);
    if (stringIds.rows !== ruleIds.rows) throw invalid("rules.stringIds", rules.stringIds, `length ${ruleIds.rows}`);
    const ruleCount = checkInteger(options.ruleCount, "ruleCount", 0, MAX_U32);
    const maxStrings = checkInteger(options.maxStrings, "maxStrings", 0, 32 * BITMAP_WORDS);
    const maxPositions = checkInteger(options.maxPositions, "maxPositions", 0, MAX_U32);
    const declared = { matches, ranges, ruleIds, stringIds, ruleCount, maxStrings };

    const guesses = job.resident && options.maxHits === undefined;
    const allowed = guesses ? guessHits(declared) : checkInteger(options.maxHits, "maxHits", 0, MAX_U32, MAX_U32);
    const maxHits = job.resident ? () => allowed : countHits(job, declared, allowed);

    const cells = ruleCount * maxStrings;
    const bitmaps = job.output("bitmaps", ELEMENTS.u32, BITMAP_WORDS * ruleCount);
    const counts = job.output("counts", ELEMENTS.u32, cells);
    const positions = job.output("positions", ELEMENTS.u32, cells * maxPositions);
    const lengths = job.output("lengths", ELEMENTS.u32, cells * maxPositions);

    job.steps = (placement) => {
      const inputs = {
        matches: matches.operand,
        ranges: ranges.operand,
        ruleIds: ruleIds.operand,
        stringIds: stringIds.operand,
        ruleCount,
        maxStrings,
      };
      const outputs = {
        maxPositions,
        bitmaps: bitmaps.operand,
        counts: counts.operand,
        positions: positions.operand,
        lengths: lengths.operand,
      };
      if (!placement.engine.serial) return parallelSteps(placement, inputs, outputs, maxHits());
      return [{ kind: "scatterMatches", maxHits: maxHits(), ...inputs, ...outputs }];
    };
    job.explain = (row) => explainMatch(declared, row);
  },
};
