// One stable pass over a digit of 32-bit keys: count, scan the spine, move. Twin: pass.wgsl.
import { atomic, inQuads, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import type { Extent, Plan } from "../runtime/plan.ts";
import order from "../shared/order.wgsl";
import sumItem from "../shared/sum-item.wgsl";
import workgroupScan from "../shared/workgroup-scan.wgsl";
import type { SortTuning, TileShape } from "../tuning.ts";
import count from "./count.wgsl";
import keysSource from "./keys.wgsl";
import move from "./move.wgsl";
import pass from "./pass.wgsl";
import rank from "./rank.wgsl";
import spine from "./spine.wgsl";
import { keyParams, type Stage, type StageArrays, type WordOrder } from "./stage.ts";

const ROW = 32;
const MAX_RADIX = 256;

interface Digit {
  readonly shift: number;
  readonly bits: number;
}

/** Plans passes over the same elements, which share their counts' memory. */
export class Passes {
  readonly #plan: Plan;
  readonly #extent: Extent;
  readonly #tuning: SortTuning;
  readonly #shape: TileShape;
  readonly #radix: number;
  readonly #tileCounts: GpuRegion;
  readonly #spanCounts: GpuRegion;
  /** Bound even when nobody reads it, so that real sorts use the very pipelines that were tested. */
  readonly #repairs: GpuRegion;

  constructor(plan: Plan, extent: Extent, withValues: boolean) {
    this.#plan = plan;
    this.#extent = extent;
    this.#tuning = plan.tuning.sort;
    this.#shape = withValues ? this.#tuning.pairs : this.#tuning.keys;
    this.#radix = Math.min(MAX_RADIX, this.#shape.threads);
    this.#repairs = plan.repairs ?? plan.scratch(1);
    this.#tileCounts = plan.scratch(this.#tiles(extent.capacity) * (this.#radix + 1));
    this.#spanCounts = plan.scratch((this.#mostSpans(extent.capacity) + 1) * this.#radix);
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
      one_digit_at: this.#tiles(extent.capacity) * radix,
      shift: digit.shift % 32,
      mask: 2 ** digit.bits - 1,
      unsorted_bits: 32 - digit.shift - digit.bits,
    };
    plan.add({
      label: "sort count",
      sources: [order, keysSource, pass, count],
      constants: { ...shared, THREADS: countThreads, QUADS: countQuads },
      params,
      arrays: {
        keys: inQuads(read(keys)),
        tile_counts: write(this.#tileCounts),
        span_counts: write(this.#spanCounts),
      },
      extent,
      groups: (elements) => (this.#tiles(elements) > 1 ? this.#mostSpans(elements) : 0),
    });
    plan.add({
      label: "sort spine",
      sources: [order, keysSource, pass, sumItem, workgroupScan, spine],
      constants: { ...shared, THREADS: radix, SCAN_WIDTH: radix, ITEMS: this.#tuning.spineItems },
      params,
      arrays: { span_counts: write(this.#spanCounts) },
      extent,
      groups: (elements) => (this.#tiles(elements) > maxFusedTiles ? radix : 0),
    });
    const rows = threads / ROW;
    plan.add({
      label: "sort move",
      sources: [order, keysSource, pass, workgroupScan, rank, move],
      constants: {
        ...shared,
        THREADS: threads,
        ITEMS: items,
        SCAN_WIDTH: radix,
        ROW_PAIRS: rows / 2,
        STAGE_WORDS: Math.max(rows * items * (ROW + 1), (rows / 2 + rows) * radix),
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
        repairs: atomic(this.#repairs),
      },
      extent,
      groups: (elements) => this.#tiles(elements),
    });
  }

  #tiles(elements: number): number {
    return Math.ceil(elements / (this.#shape.threads * this.#shape.items));
  }

  /** For this many elements or fewer. */
  #mostSpans(elements: number): number {
    const { fewSpans, manySpans, maxSpanTiles, maxFusedTiles } = this.#tuning;
    const tiles = this.#tiles(elements);
    return Math.max(Math.min(tiles, tiles > maxFusedTiles ? manySpans : fewSpans), Math.ceil(tiles / maxSpanTiles));
  }
}
