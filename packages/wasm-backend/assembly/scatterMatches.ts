import { FAULT } from "@samebits/core";
import { MATCH_SHARE_HITS } from "./tuning";
import { faultAt, raise, setWord, wordAt } from "./words";

/** Twin of the words that `scatterMatches` stages in src/drivers/scatter-matches.ts. */
@unmanaged
class Progress {
  hitsLeft: u32;
  match: u32;
  /** How many of that match's hits are done. */
  hitsDone: u32;
}

function fail(faults: usize, matchOffset: usize): bool {
  raise(faults, faultAt(FAULT.match, matchOffset / 16));
  return true;
}

/** Fans some more matches out into outputs that started as zeros. Returns whether it has finished. */
export function scatterMatches(
  progressAddress: usize,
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
  bitmaps: usize,
  counts: usize,
  positions: usize,
  lengths: usize,
  faults: usize,
): bool {
  const progress = changetype<Progress>(progressAddress);
  const granted = min<u32>(progress.hitsLeft, MATCH_SHARE_HITS);
  let allowance = granted;
  let match = matches + 16 * progress.match;
  for (let stop = matches + 16 * min<u32>(progress.match + MATCH_SHARE_HITS, count); match < stop; match += 16) {
    const pattern = wordAt(match, 0);
    if (pattern >= patterns) continue;
    const offset = match - matches;
    const start = wordAt(match, 1);
    const end = wordAt(match, 2);
    let first = wordAt(ranges, 2 * pattern);
    let hits = wordAt(ranges, 2 * pattern + 1);
    if (hits === 0) continue;
    if (end < start || <u64>first + hits > entries) return fail(faults, offset);
    if (hits > allowance) {
      if (hits > progress.hitsLeft - (granted - allowance)) return fail(faults, offset);
      if (allowance < granted) break;
      // A match that is too much for one call gets calls of its own, and is counted in the last.
      const all = hits;
      first += progress.hitsDone;
      hits = min(all - progress.hitsDone, granted);
      progress.hitsDone += hits;
      if (progress.hitsDone < all) {
        // The next call starts from this match again.
        match -= 16;
      } else {
        progress.hitsDone = 0;
        progress.hitsLeft -= all;
      }
      // The loop ends after these hits.
      stop = 0;
    } else {
      allowance -= hits;
    }

    for (let entry = first; entry < first + hits; entry++) {
      const rule = wordAt(ruleIds, entry);
      const stringId = wordAt(stringIds, entry);
      if (rule >= ruleCount || stringId >= maxStrings) return fail(faults, offset);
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
  progress.hitsLeft -= granted - allowance;
  progress.match = (match - matches) / 16;
  return progress.match === count;
}
