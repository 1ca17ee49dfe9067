// Count, scan, expand, sort stably by cell, keep the first of each: the serial loop's result without its order.
import { FAULT, MATCH_WORDS, type StepOf, wordsIn } from "@samebits/core";
import { planWordSort } from "../radix-sort/plan.ts";
import { atomic, inQuads, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import { type Extent, extentOf, type Plan } from "../runtime/plan.ts";
import { planOffsets } from "../scan/plan.ts";
import { planEach } from "../shared/each.ts";
import search from "../shared/search.wgsl";
import bitmaps from "./bitmaps.wgsl";
import bound from "./bound.wgsl";
import cells from "./cells.wgsl";
import checkHits from "./check-hits.wgsl";
import expand from "./expand.wgsl";
import fanOut from "./fan-out.wgsl";
import positions from "./positions.wgsl";

type MatchesStep = StepOf<"scatterMatches", GpuRegion>;

/** Gives each match's first hit, and two words: how many hits there are, and how many matches. */
function planHitOffsets(plan: Plan, step: MatchesStep): { starts: GpuRegion; hitCount: GpuRegion } {
  const { threads } = plan.tuning;
  const extent = extentOf(step, wordsIn(step.matches) / MATCH_WORDS);
  const faults = atomic(step.faults);
  const [fanOuts, total, hitCount] = [extent.capacity, 1, 2].map((words) => plan.scratch(words));
  planEach(plan, {
    label: "matches fan-out",
    sources: [fanOut],
    constants: { FAULT_MATCH: FAULT.match },
    params: { patterns: wordsIn(step.ranges) / 2, entries: wordsIn(step.ruleIds) },
    arrays: { matches: inQuads(read(step.matches)), ranges: read(step.ranges), fan_outs: write(fanOuts), faults },
    extent,
  });
  const starts = planOffsets(plan, fanOuts, extent, total);
  plan.add({
    label: "matches bound",
    sources: [bound],
    constants: { THREADS: threads, FAULT_HITS: FAULT.hits },
    params: { max_hits: step.maxHits },
    arrays: { fan_outs: read(fanOuts), starts: read(starts), total: read(total), hit_count: write(hitCount), faults },
    extent,
    groups: (elements) => Math.max(1, Math.ceil(elements / threads)),
  });
  return { starts, hitCount };
}

export function planScatterMatches(plan: Plan, step: MatchesStep): void {
  const { starts, hitCount } = planHitOffsets(plan, step);
  const hits: Extent = { capacity: step.maxHits, count: hitCount };
  const cellCount = wordsIn(step.counts);
  const params = { rule_count: step.ruleCount, max_strings: step.maxStrings, max_positions: step.maxPositions };
  const [hitCells, hitSources, sortedCells, sortedSources] = Array.from({ length: 4 }, () =>
    plan.scratch(step.maxHits),
  );
  const cellStarts = plan.scratch(cellCount);

  planEach(plan, {
    label: "matches expand",
    sources: [search, expand],
    params,
    arrays: {
      table: read(starts),
      hit_count: read(hitCount),
      matches: read(step.matches),
      ranges: read(step.ranges),
      rule_ids: read(step.ruleIds),
      string_ids: read(step.stringIds),
      cells: write(hitCells),
      sources: write(hitSources),
    },
    extent: hits,
  });
  planEach(plan, {
    label: "matches check",
    sources: [checkHits],
    light: true,
    constants: { FAULT_MATCH: FAULT.match },
    arrays: { sources: read(hitSources), faults: atomic(step.faults) },
    extent: hits,
  });
  const highBit = 32 - Math.clz32(Math.max(1, cellCount) - 1);
  const arrays = { keys: hitCells, values: hitSources, keysOut: sortedCells, valuesOut: sortedSources };
  planWordSort(plan, { type: "u32", descending: false, lowBit: 0, highBit, ...arrays }, hits);

  planEach(plan, {
    label: "matches cells",
    sources: [search, cells],
    arrays: {
      table: read(sortedCells),
      hit_count: read(hitCount),
      cell_starts: write(cellStarts),
      counts: write(step.counts),
    },
    extent: { capacity: cellCount },
  });
  planEach(plan, {
    label: "matches bitmaps",
    sources: [bitmaps],
    params,
    arrays: { counts: read(step.counts), bitmaps: write(step.bitmaps) },
    extent: { capacity: wordsIn(step.bitmaps) },
  });
  planEach(plan, {
    label: "matches positions",
    sources: [positions],
    params,
    arrays: {
      matches: inQuads(read(step.matches)),
      sources: read(sortedSources),
      cell_starts: read(cellStarts),
      counts: read(step.counts),
      positions: write(step.positions),
      lengths: write(step.lengths),
    },
    extent: { capacity: wordsIn(step.positions) },
  });
}
