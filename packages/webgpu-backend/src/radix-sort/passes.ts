// One stable pass over a digit of 32-bit keys: count, scan the spine, move. pass.wgsl explains tiles and spans.
import { atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Extent, Plan } from "../runtime/plan.ts";
import sumItem from "../shared/sum-item.wgsl";
import type { PassTuning, SortTuning, TileShape } from "../tuning.ts";
import count from "./count.wgsl";
import digitCounts from "./digit-counts.wgsl";
import move from "./move.wgsl";
import spine from "./spine.wgsl";
import { keyParams, type Stage, type StageArrays, type WordOrder } from "./stage.ts";

const ROW = 32;
const MAX_RADIX = 256;

interface Digit {
  readonly shift: number;
  readonly bits: number;
}

/** Plans passes over the same rows, which share their counts' memory. */
export class Passes {
  readonly #plan: Plan;
  readonly #extent: Extent;
  readonly #tuning: SortTuning & PassTuning;
  readonly #shape: TileShape;
  readonly #radix: number;
  readonly #tileCounts: GpuOperand;
  readonly #spanCounts: GpuOperand;

  constructor(plan: Plan, extent: Extent, size: "small" | "large", withValues: boolean) {
    this.#plan = plan;
    this.#extent = extent;
    const tuning = { ...plan.tuning.sort, ...plan.tuning.sort[size] };
    this.#shape = withValues ? tuning.pairs : tuning.keys;
    const needsSpine = this.#tiles(extent.rows) > tuning.maxFusedTiles;
    // A miniature of a sort that needs the spine takes it at any length.
    this.#tuning = plan.choose(needsSpine) && !needsSpine ? { ...tuning, maxFusedTiles: 0 } : tuning;
    this.#radix = Math.min(MAX_RADIX, this.#shape.threads);
    this.#tileCounts = plan.scratch(this.#tiles(extent.rows) * (this.#radix + 1));
    this.#spanCounts = plan.scratch((this.#mostSpans(extent.rows) + 1) * this.#radix);
  }

  /** `tiesAreAlike` says that keys which compare equal are identical, and carry nothing. */
  stages(word: WordOrder, tiesAreAlike: boolean): Stage[] {
    // As few digits as cover the bits, and as even as they can be, since fewer bins make longer writes.
    const passes = Math.max(1, Math.ceil((word.highBit - word.lowBit) / Math.log2(this.#radix)));
    let nextShift = word.lowBit;
    return Array.from({ length: passes }, (_, i) => {
      const digit = { shift: nextShift, bits: Math.ceil((word.highBit - nextShift) / (passes - i)) };
      nextShift += digit.bits;
      return (arrays) => this.#add(arrays, digit, keyParams(word, i, passes), tiesAreAlike);
    });
  }

  #add(arrays: StageArrays, digit: Digit, mapping: Record<string, number>, tiesAreAlike: boolean): void {
    const { keys, values, keysOut, valuesOut } = arrays;
    const { threads, items } = this.#shape;
    const { countThreads, countQuads, fewSpans, maxFusedTiles, ranking } = this.#tuning;
    const [plan, extent, radix] = [this.#plan, this.#extent, this.#radix];
    const shared = {
      RADIX: radix,
      TILE: threads * items,
      FEW_SPANS: fewSpans,
      MANY_SPANS: this.#tuning.manySpans,
      MAX_SPAN_TILES: this.#tuning.maxSpanTiles,
    };
    const params = {
      ...mapping,
      // The same as ITEMS, for loops that the compiler must not unroll.
      items,
      max_fused_tiles: maxFusedTiles,
      one_digit_at: this.#tiles(extent.rows) * radix,
      shift: digit.shift % 32,
      mask: 2 ** digit.bits - 1,
      unsorted_bits: 32 - digit.shift - digit.bits,
    };
    plan.add({
      shader: count,
      constants: { ...shared, THREADS: countThreads, QUADS: countQuads },
      params,
      arrays: {
        keys: inQuads(read(keys)),
        tile_counts: write(this.#tileCounts),
        span_counts: write(this.#spanCounts),
      },
      extent,
      groups: (rows) => (this.#tiles(rows) > 1 ? this.#mostSpans(rows) : 0),
    });
    plan.add({
      shader: spine,
      plugs: { item: sumItem },
      constants: { ...shared, THREADS: radix, SCAN_WIDTH: radix, ITEMS: this.#tuning.spineItems },
      params,
      arrays: { span_counts: write(this.#spanCounts) },
      extent,
      groups: (rows) => (this.#tiles(rows) > maxFusedTiles ? radix : 0),
    });
    plan.detours ??= plan.scratch(1);
    const laneRows = threads / ROW;
    plan.add({
      shader: move,
      plugs: { item: digitCounts },
      constants: {
        ...shared,
        THREADS: threads,
        ITEMS: items,
        SCAN_WIDTH: radix,
        ROW_PAIRS: laneRows / 2,
        STAGE_WORDS: Math.max(laneRows * items * (ROW + 1), (laneRows / 2 + laneRows) * radix),
        TIES_ARE_ALIKE: tiesAreAlike,
        BY_ATOMICS: ranking !== "bitmask",
        ALWAYS_REPAIR: ranking === "repaired",
      },
      params,
      arrays: {
        keys: read(keys),
        values: read(values),
        tile_counts: read(this.#tileCounts),
        span_counts: read(this.#spanCounts),
        keys_out: write(keysOut),
        values_out: write(valuesOut),
        detours: atomic(plan.detours),
      },
      extent,
      groups: (rows) => this.#tiles(rows),
    });
  }

  #tiles(rows: number): number {
    return Math.ceil(rows / (this.#shape.threads * this.#shape.items));
  }

  /** For this many rows or fewer. */
  #mostSpans(rows: number): number {
    const { fewSpans, manySpans, maxSpanTiles, maxFusedTiles } = this.#tuning;
    const tiles = this.#tiles(rows);
    return Math.max(Math.min(tiles, tiles > maxFusedTiles ? manySpans : fewSpans), Math.ceil(tiles / maxSpanTiles));
  }
}
