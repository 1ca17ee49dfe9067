import type { Backend } from "../backend.ts";
import { demand, demandInteger, demandOptions, demandType, usedCount } from "./checks.ts";

export const scatterMatches: Backend["scatterMatches"] = async (matches, { ranges, ruleIds, stringIds }, options) => {
  const { ruleCount, maxStrings, maxPositions, maxHits = Infinity } = options;
  demandOptions(options, ["ruleCount", "maxStrings", "maxPositions", "maxHits", "count"]);
  for (const table of [matches, ranges, ruleIds, stringIds]) demandType(table, ["Uint32Array"]);
  demand(matches.length % 4 === 0 && ranges.length % 2 === 0, "whole rows");
  demand(ruleIds.length === stringIds.length, "a string for each rule");
  demandInteger(ruleCount, 0);
  demandInteger(maxStrings, 0, 256);
  demandInteger(maxPositions, 0);

  const bitmaps = new Uint32Array(8 * ruleCount);
  const counts = new Uint32Array(ruleCount * maxStrings);
  const positions = new Uint32Array(counts.length * maxPositions);
  const lengths = new Uint32Array(positions.length);
  const rows = usedCount(matches.length / 4, options.count);
  let hits = 0;
  for (let row = 0; row < rows; row++) {
    const [pattern, start, end] = matches.subarray(4 * row, 4 * row + 3);
    if (2 * pattern >= ranges.length) continue;
    const first = ranges[2 * pattern];
    for (let entry = first; entry < first + ranges[2 * pattern + 1]; entry++) {
      const rule = ruleIds[entry];
      const string = stringIds[entry];
      demand(entry < ruleIds.length && rule < ruleCount && string < maxStrings, "entries in bounds");
      demand(start <= end, "a start that is not after its end");
      demand(++hits <= maxHits, "at most maxHits hits");
      const cell = rule * maxStrings + string;
      bitmaps[8 * rule + Math.floor(string / 32)] |= 1 << (string % 32);
      const k = counts[cell]++;
      if (k < maxPositions) {
        positions[cell * maxPositions + k] = start;
        lengths[cell * maxPositions + k] = end - start;
      }
    }
  }
  return { bitmaps, counts, positions, lengths };
};
