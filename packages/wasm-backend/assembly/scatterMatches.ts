import { FAULT } from "@samebits/core";
import { MATCH_SHARE_HITS } from "./tuning";
import { raise, setWord, wordAt } from "./words";

/** Twin of the words that `scatterMatches` stages in src/drivers/scatter-matches.ts. */
@unmanaged
class Progress {
  hitsLeft: u32;
  match: u32;
  /** How many of that match's hits are done. */
  hitsDone: u32;
}

function fail(faults: usize, fault: u32): bool {
  raise(faults, fault);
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
  let hitsLeft = progress.hitsLeft;
  let hitsDone = progress.hitsDone;
  let allowance: u32 = MATCH_SHARE_HITS;
  let index = progress.match;
  for (const stop = min<u32>(index + MATCH_SHARE_HITS, count); index < stop; index++) {
    const match = matches + 16 * index;
    const pattern = wordAt(match, 0);
    if (pattern >= patterns) continue;
    const start = wordAt(match, 1);
    const end = wordAt(match, 2);
    const first = wordAt(ranges, 2 * pattern);
    const hits = wordAt(ranges, 2 * pattern + 1);
    if (hits === 0) continue;
    if (end < start || <u64>first + hits > entries) return fail(faults, FAULT.match);
    if (hits > hitsLeft) return fail(faults, FAULT.hits);

    const taken = min(hits - hitsDone, allowance);
    for (let entry = first + hitsDone; entry < first + hitsDone + taken; entry++) {
      const rule = wordAt(ruleIds, entry);
      const stringId = wordAt(stringIds, entry);
      if (rule >= ruleCount || stringId >= maxStrings) return fail(faults, FAULT.match);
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
    hitsDone += taken;
    if (hitsDone < hits) break;
    allowance -= taken;
    hitsLeft -= hits;
    hitsDone = 0;
  }
  progress.hitsLeft = hitsLeft;
  progress.match = index;
  progress.hitsDone = hitsDone;
  return index === count;
}
