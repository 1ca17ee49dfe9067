import { FAULT_HITS, FAULT_MATCH } from "./shared";
import { setWord, wordAt } from "./words";

/** Fans matches out into outputs that start as zeros. Returns the fault bits. */
export function scatterMatches(
  matches: usize,
  count: u32,
  ranges: usize,
  patterns: u32,
  ruleIds: usize,
  stringIds: usize,
  entries: u32,
  ruleCount: u32,
  maxStrings: u32,
  maxPositions: u32,
  maxHits: u32,
  bitmaps: usize,
  counts: usize,
  positions: usize,
  lengths: usize,
): u32 {
  let hitsLeft = maxHits;
  for (let match = matches; match < matches + 16 * count; match += 16) {
    const pattern = wordAt(match, 0);
    if (pattern >= patterns) continue;
    const start = wordAt(match, 1);
    const end = wordAt(match, 2);
    const first = wordAt(ranges, 2 * pattern);
    const hits = wordAt(ranges, 2 * pattern + 1);
    if (hits === 0) continue;
    if (end < start || <u64>first + hits > entries) return FAULT_MATCH;
    if (hits > hitsLeft) return FAULT_HITS;
    hitsLeft -= hits;

    for (let entry = first; entry < first + hits; entry++) {
      const rule = wordAt(ruleIds, entry);
      const stringId = wordAt(stringIds, entry);
      if (rule >= ruleCount || stringId >= maxStrings) return FAULT_MATCH;
      const cell = rule * maxStrings + stringId;
      const earlier = wordAt(counts, cell);
      setWord(counts, cell, earlier + 1);
      const word = 8 * rule + (stringId >> 5);
      setWord(bitmaps, word, wordAt(bitmaps, word) | (1 << (stringId & 31)));
      if (earlier < maxPositions) {
        setWord(positions, cell * maxPositions + earlier, start);
        setWord(lengths, cell * maxPositions + earlier, end - start);
      }
    }
  }
  return 0;
}
