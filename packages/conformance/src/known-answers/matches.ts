// The steps from which `scatterMatches` is composed.
import { FAULT, type MatchInputs, type Operand, type Sampler, type Specimen } from "@samebits/core";
import { words, wordsBelow } from "../cases/data.ts";
import { scatterMatches } from "../reference/matches.ts";
import { input, output, seeded } from "./specimens.ts";

const USUAL_MATCHES = 1501;
const PATTERNS = 30;
const ENTRIES = 60;
const SETTINGS = { ruleCount: 7, maxStrings: 40, maxPositions: 30 };

/** Sound matches and rules, and the hits between them in the order of the serial loop. */
function matchData(rows: number) {
  const random = seeded();
  const ranges = words(2 * PATTERNS, (i) => random.below(i % 2 === 0 ? ENTRIES - 3 : 4));
  const ruleIds = wordsBelow(random, ENTRIES, SETTINGS.ruleCount);
  const stringIds = wordsBelow(random, ENTRIES, SETTINGS.maxStrings);
  const matches = new Uint32Array(4 * rows);
  const fanOuts = new Uint32Array(rows);
  const starts = new Uint32Array(rows);
  const hits: { cell: number; source: number }[] = [];
  for (let source = 0; source < rows; source++) {
    // Some patterns have no rules.
    const pattern = random.below(PATTERNS + 2);
    matches.set([pattern, source, source + 1 + random.below(99)], 4 * source);
    fanOuts[source] = ranges[2 * pattern + 1] ?? 0;
    starts[source] = hits.length;
    for (let i = 0; i < fanOuts[source]; i++) {
      const entry = ranges[2 * pattern] + i;
      hits.push({ cell: ruleIds[entry] * SETTINGS.maxStrings + stringIds[entry], source });
    }
  }
  return { matches, rules: { ranges, ruleIds, stringIds }, fanOuts, starts, hits };
}

function inputsOf(step: MatchInputs<Operand>, { matches, rules }: ReturnType<typeof matchData>): MatchInputs<Specimen> {
  return {
    ...SETTINGS,
    matches: input(step.matches, matches),
    ranges: input(step.ranges, rules.ranges),
    ruleIds: input(step.ruleIds, rules.ruleIds),
    stringIds: input(step.stringIds, rules.stringIds),
  };
}

export const countHits: Sampler<"countHits"> = function* (step, resize) {
  const data = matchData(resize(step.matches.rows, USUAL_MATCHES));
  const fanOuts = output(step.fanOuts, data.fanOuts.length);
  const sound = { ...step, ...inputsOf(step, data), fanOuts };
  yield { steps: [sound], answers: async () => [[fanOuts, data.fanOuts]] };

  const endsFirst = data.matches.map((word, i) => (i % 4 === 2 ? 0 : word + Number(i % 4 === 1)));
  const faulty = { ...sound, matches: input(step.matches, endsFirst) };
  if (data.hits.length > 0) yield { steps: [faulty], answers: async () => FAULT.match };
};

export const listHits: Sampler<"listHits"> = function* (step, resize) {
  const data = matchData(resize(step.matches.rows, USUAL_MATCHES));
  const { hits } = data;
  const total = Uint32Array.of(hits.length);
  const hitCount = output(step.hitCount, 1);
  const withRoomFor = (rows: number) => ({
    ...step,
    ...inputsOf(step, data),
    fanOuts: input(step.fanOuts, data.fanOuts),
    starts: input(step.starts, data.starts),
    total: input(step.total, total),
    hitCount,
    cells: { ...output(step.cells, rows), count: hitCount },
    sources: { ...output(step.sources, rows), count: hitCount },
  });
  const sound = withRoomFor(hits.length + 7);
  yield {
    steps: [sound],
    answers: async () => [
      [hitCount, total],
      [sound.cells, Uint32Array.from(hits, (hit) => hit.cell)],
      [sound.sources, Uint32Array.from(hits, (hit) => hit.source)],
    ],
  };
  if (hits.length > 1) yield { steps: [withRoomFor(hits.length - 1)], answers: async () => FAULT.match };
};

export const fillCells: Sampler<"fillCells"> = function* (step, resize) {
  const { matches, rules, hits } = matchData(resize(step.matches.rows, USUAL_MATCHES));
  const sorted = hits.toSorted((a, b) => a.cell - b.cell);
  const cellCount = SETTINGS.ruleCount * SETTINGS.maxStrings;
  const outputs = {
    bitmaps: output(step.bitmaps, 8 * SETTINGS.ruleCount),
    counts: output(step.counts, cellCount),
    positions: output(step.positions, cellCount * SETTINGS.maxPositions),
    lengths: output(step.lengths, cellCount * SETTINGS.maxPositions),
  };
  const cells = Uint32Array.from(sorted, (hit) => hit.cell);
  const sources = Uint32Array.from(sorted, (hit) => hit.source);
  const inputs = {
    matches: input(step.matches, matches),
    cells: input(step.cells, cells),
    sources: input(step.sources, sources),
  };
  yield {
    steps: [{ ...step, ...SETTINGS, ...inputs, ...outputs }],
    async answers() {
      const right = await scatterMatches(matches, rules, SETTINGS);
      return (["bitmaps", "counts", "positions", "lengths"] as const).map((name) => [outputs[name], right[name]]);
    },
  };
};
