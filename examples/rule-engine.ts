// A YARA-style engine searches for each distinct pattern once, then fans the matches out to the rules that use them.
import type { Compute } from "samebits";

/** A rule fires when all of its strings, given as pattern numbers, were found. */
export interface Rule {
  name: string;
  patterns: readonly number[];
}

export interface Finding {
  rule: string;
  /** For each of the rule's strings, how often it was found, and its first few positions. */
  strings: { count: number; positions: number[] }[];
}

const MAX_POSITIONS = 4;

/** For each pattern, the rules and strings that it feeds. */
function compile(rules: readonly Rule[]): Record<"ranges" | "ruleIds" | "stringIds", Uint32Array> {
  const entries = rules
    .flatMap(({ patterns }, rule) => patterns.map((pattern, string) => ({ pattern, rule, string })))
    .sort((a, b) => a.pattern - b.pattern);
  const ranges = new Uint32Array(2 * (1 + (entries.at(-1)?.pattern ?? -1)));
  for (const [i, { pattern }] of entries.entries()) if (ranges[2 * pattern + 1]++ === 0) ranges[2 * pattern] = i;
  return {
    ranges,
    ruleIds: Uint32Array.from(entries, ({ rule }) => rule),
    stringIds: Uint32Array.from(entries, ({ string }) => string),
  };
}

/** `matches` has four words for each: pattern, start, end and one unused. */
export async function evaluate(compute: Compute, rules: readonly Rule[], matches: Uint32Array): Promise<Finding[]> {
  const maxStrings = Math.max(0, ...rules.map(({ patterns }) => patterns.length));
  const { counts, positions } = await compute.scatterMatches(matches, compile(rules), {
    ruleCount: rules.length,
    maxStrings,
    maxPositions: MAX_POSITIONS,
  });
  const findings = rules.map(({ name, patterns }, rule) => ({
    rule: name,
    strings: patterns.map((_, string) => {
      const cell = rule * maxStrings + string;
      const kept = positions.subarray(cell * MAX_POSITIONS).subarray(0, Math.min(counts[cell], MAX_POSITIONS));
      return { count: counts[cell], positions: [...kept] };
    }),
  }));
  return findings.filter(({ strings }) => strings.every(({ count }) => count > 0));
}
