// Passes over all of some 32-bit keys, from the lowest digit up: count, scan the spine, move. These kernels know nothing
// of ranges or wide keys, which makes them about a fifteenth faster than the general ones.
import { atomic, type GpuOperand, inQuads, read, write } from "../../runtime/accessors.ts";
import type { Extent, Plan } from "../../runtime/plan.ts";
import sumItem from "../../shared/sum-item.wgsl";
import type { PassTuning, SortTuning, TileShape } from "../../tuning.ts";
import { keyParams, type SortStep } from "../order.ts";
import { type Move, routeOf } from "../sides.ts";
import count from "./count.wgsl";
import digitCounts from "./digit-counts.wgsl";
import move from "./move.wgsl";
import spine from "./spine.wgsl";

const ROW = 32;
const MAX_RADIX = 256;
const MAX_SPAN_TILES = 8;
const SPINE_ITEMS = 2;

interface Digit {
  readonly shift: number;
  readonly bits: number;
}

/** Plans passes over the same rows, which share their counts' memory. */
export class FixedPasses {
  readonly #plan: Plan;
  readonly #extent: Extent;
  readonly #tuning: SortTuning & PassTuning;
  readonly #shape: TileShape;
  readonly #radix: number;
  readonly #maxFusedTiles: number;
  readonly #tileCounts: GpuOperand;
  readonly #spanCounts: GpuOperand;

  constructor(plan: Plan, extent: Extent, size: "small" | "large", withValues: boolean) {
    this.#plan = plan;
    this.#extent = extent;
    const tuning = { ...plan.tuning.sort, ...plan.tuning.sort[size] };
    this.#shape = tuning.fixedTiles[withValues ? "pairs" : "keys"];
    const needsSpine = this.#tiles(extent.rows) > tuning.maxFusedTiles.keys;
    // A miniature of a sort that needs the spine takes it at any length.
    this.#maxFusedTiles = plan.choose(needsSpine) && !needsSpine ? 0 : tuning.maxFusedTiles.keys;
    this.#tuning = tuning;
    this.#radix = Math.min(MAX_RADIX, this.#shape.threads);
    this.#tileCounts = plan.scratch(this.#tiles(extent.rows) * (this.#radix + 1));
    this.#spanCounts = plan.scratch((this.#mostSpans(extent.rows) + 1) * this.#radix);
  }

  addAll(step: SortStep): void {
    const { lowBit, highBit, valuesOut } = step;
    // Then keys that compare equal are identical, and carry nothing.
    const tiesAreAlike = !valuesOut && highBit - lowBit === 32;
    // As few digits as cover the bits, and as even as they can be, since fewer bins make longer writes.
    const passes = Math.max(1, Math.ceil((highBit - lowBit) / Math.log2(this.#radix)));
    let shift = lowBit;
    for (const [i, move] of routeOf(this.#plan, step, passes).moves.entries()) {
      const bits = Math.ceil((highBit - shift) / (passes - i));
      this.#add(move, { shift, bits }, keyParams(step, i === 0, i === passes - 1), tiesAreAlike);
      shift += bits;
    }
  }

  #add({ from, to }: Move, digit: Digit, mapping: Record<string, number>, tiesAreAlike: boolean): void {
    const { threads, items } = this.#shape;
    const { fixedCountThreads, countQuads, fewSpans, ranking } = this.#tuning;
    const maxFusedTiles = this.#maxFusedTiles;
    const [plan, extent, radix] = [this.#plan, this.#extent, this.#radix];
    const shared = {
      RADIX: radix,
      TILE: threads * items,
      FEW_SPANS: fewSpans,
      MANY_SPANS: this.#tuning.manySpans,
      MAX_SPAN_TILES,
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
      constants: { ...shared, THREADS: fixedCountThreads, QUADS: countQuads },
      params,
      arrays: {
        keys: inQuads(read(from.keys)),
        tile_counts: write(this.#tileCounts),
        span_counts: write(this.#spanCounts),
      },
      extent,
      groups: (rows) => (this.#tiles(rows) > 1 ? this.#mostSpans(rows) : 0),
    });
    plan.add({
      shader: spine,
      plugs: { item: sumItem },
      constants: { ...shared, THREADS: radix, SCAN_WIDTH: radix, ITEMS: SPINE_ITEMS },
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
        keys: read(from.keys),
        values: read(from.values),
        tile_counts: read(this.#tileCounts),
        span_counts: read(this.#spanCounts),
        keys_out: write(to.keys),
        values_out: write(to.values),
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
    const { fewSpans, manySpans } = this.#tuning;
    const tiles = this.#tiles(rows);
    return Math.max(
      Math.min(tiles, tiles > this.#maxFusedTiles ? manySpans : fewSpans),
      Math.ceil(tiles / MAX_SPAN_TILES),
    );
  }
}
