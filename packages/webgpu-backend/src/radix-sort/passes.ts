// The dispatches of a pass over one digit: count, scan the spine, move. pass.wgsl explains ranges, tiles and spans.
import { atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Dispatch, Plan } from "../runtime/plan.ts";
import type { Shader } from "../runtime/shader.ts";
import type { PassTuning, SortTuning, TileShape } from "../tuning.ts";
import type { Agenda } from "./agenda.ts";
import count from "./count.wgsl";
import decide from "./decide.wgsl";
import listSegments from "./list-segments.wgsl";
import move from "./move.wgsl";
import { keyParams, kindOf, type SortStep } from "./order.ts";
import type { Move } from "./sides.ts";
import spine from "./spine.wgsl";
import { strideFor } from "./striding.ts";
import survey from "./survey.wgsl";

const ROW = 32;
const MAX_RADIX = 256;
/** Places in a tile between the gaps of staged-keys.wgsl. */
const GAP_EVERY = 64;
// As in pass.wgsl.
const SPANS_AT = 8;
const RECORD_WORDS = 8;
const FROM_BELOW = 1 << 24;
const LAST_FROM_BELOW = 1 << 25;

type Params = Record<string, number>;

/** Plans passes over the same rows, which share their counts' memory. */
export class Passes {
  /** As many as cover the compared bits. */
  readonly length: number;
  readonly #plan: Plan;
  readonly #step: SortStep;
  readonly #tuning: SortTuning & PassTuning;
  readonly #shape: TileShape;
  readonly #radix: number;
  readonly #window: number;
  readonly #maxFusedRows: number;
  #counts: GpuOperand | undefined;

  /** Ranges are longer than `window`, which is infinite if every pass takes all the keys. */
  constructor(plan: Plan, step: SortStep, size: "small" | "large", window: number) {
    this.#plan = plan;
    this.#step = step;
    this.#window = window;
    const tuning = { ...plan.tuning.sort, ...plan.tuning.sort[size] };
    this.#tuning = tuning;
    this.#shape = tuning.tiles[kindOf(step)];
    this.#radix = Math.min(MAX_RADIX, this.#shape.threads);
    this.length = Math.max(1, Math.ceil((step.highBit - step.lowBit) / Math.log2(this.#radix)));
    // Even with a ragged tile for every range, the few spans must hold all the tiles.
    const tilesPerRow = 1 / this.#tile + 1 / window;
    const fused = Math.min(
      tuning.maxFusedTiles[kindOf(step)] * this.#tile,
      (tuning.fewSpans * tuning.maxSpanTiles - 1) / tilesPerRow,
    );
    // A long sort that adapts has no code for fused spans, and a miniature of any long sort takes the spine.
    const isLong = plan.choose(step.keys.rows > fused);
    this.#maxFusedRows = isLong && (this.#adapts || step.keys.rows <= fused) ? 0 : Math.floor(fused);
  }

  /** For this many rows or fewer. */
  mostTiles(rows: number): number {
    return Math.ceil(rows / this.#tile) + Math.floor(rows / this.#window);
  }

  /** Passes over all the keys, from the lowest digit up. The digits are even, since fewer bins make longer writes. */
  addFromBelow(moves: readonly Move[]): void {
    let shift = this.#step.lowBit;
    for (const [i, move] of moves.entries()) {
      const bits = Math.ceil((this.#step.highBit - shift) / (moves.length - i));
      const digit = shift | ((2 ** bits - 1) << 8) | FROM_BELOW | (i === moves.length - 1 ? LAST_FROM_BELOW : 0);
      this.#add(move, { ...this.#params(i), digit }, [count]);
      shift += bits;
    }
  }

  /** Passes whose digits and ranges the device chooses. */
  addFromAgenda(moves: readonly Move[], agenda: Agenda): void {
    const { segments } = this.#step;
    if (segments) this.#addSegments(segments, agenda);
    for (const [i, move] of moves.entries()) {
      const counters = i === 0 && !segments ? [survey, decide] : [count];
      this.#add(move, { ...this.#params(i), ...agenda.params }, counters, agenda.words);
    }
  }

  get #tile(): number {
    return this.#shape.threads * this.#shape.items;
  }

  get #constants(): Dispatch["constants"] {
    const { fewSpans, manySpans, maxSpanTiles } = this.#tuning;
    return {
      ADAPTS: this.#adapts,
      FEW_SPANS: fewSpans,
      MANY_SPANS: manySpans,
      THREADS: this.#radix,
      KEY_WORDS: this.#step.keys.element.bytes / 4,
      RADIX: this.#radix,
      DIGIT_BITS: Math.log2(this.#radix),
      TILE: this.#tile,
      MAX_SPAN_TILES: maxSpanTiles,
    };
  }

  get #adapts(): boolean {
    return Number.isFinite(this.#window);
  }

  get #tilesAt(): number {
    return SPANS_AT + (this.#mostSpans(this.#step.keys.rows) + 1) * this.#radix;
  }

  #params(pass: number): Params {
    const { lowBit, highBit } = this.#step;
    return {
      ...keyParams(this.#step, pass === 0, true),
      low_bit: lowBit,
      high_bit: highBit,
      pass_number: pass,
      passes: this.length,
      digit: 0,
      // The same as ITEMS, for loops that the compiler must not unroll.
      items: this.#shape.items,
      max_fused_rows: this.#maxFusedRows,
      most_tiles: this.mostTiles(this.#step.keys.rows),
      tiles_at: this.#tilesAt,
      ranges_at: 0,
      windows_at: 0,
      most_windows: 0,
    };
  }

  #addSegments(offsets: GpuOperand, agenda: Agenda): void {
    // Short segments that begin in a cell then usually end within one window.
    const cell = this.#window - this.#tuning.segmentWindow.threads;
    this.#plan.add({
      shader: listSegments,
      constants: { ...this.#constants, WINDOW: this.#window, STAGE_WORDS: 3 * this.#radix },
      params: { ...this.#params(0), ...agenda.params, cell, offsets: offsets.rows },
      arrays: {
        table: read(offsets),
        counts: read(undefined),
        faults: read(this.#plan.faults),
        agenda: atomic(agenda.words),
      },
      extent: this.#step.keys,
      groups: (rows) => Math.ceil(rows / cell / (this.#radix - 1)),
    });
  }

  #add({ from, to, side }: Move, params: Params, counters: readonly Shader[], agenda?: GpuOperand): void {
    const { threads, items } = this.#shape;
    const { maxCrowding, mayStartBelow } = this.#tuning;
    const { countThreads, countQuads, manySpans, ranking, movers } = this.#tuning;
    const [plan, radix, shared] = [this.#plan, this.#radix, this.#constants];
    const { keys: extent, valuesOut, lowBit, highBit } = this.#step;
    this.#counts ??= plan.scratch(this.#tilesAt + this.mostTiles(extent.rows) * (RECORD_WORDS + radix));
    const counts = this.#counts;

    const kind = kindOf(this.#step);
    const countStride = strideFor(this.#mostSpans(extent.rows), manySpans);
    for (const shader of counters) {
      plan.add({
        shader,
        constants: {
          ...shared,
          THREADS: agenda ? countThreads : this.#tuning.fixedCountThreads,
          QUADS: countQuads,
          MAX_CROWDING: maxCrowding[kind],
          MAY_START_BELOW: mayStartBelow,
        },
        params: { ...params, stride: countStride },
        arrays: {
          keys: inQuads(read(from.keys)),
          keys_out: write(undefined),
          counts: write(counts),
          agenda: (shader === count ? read : write)(agenda),
        },
        extent,
        groups: (rows) => Math.min(countStride, this.#mostSpans(rows)),
      });
    }
    plan.add({
      shader: spine,
      constants: { ...shared, THREADS: countThreads, SCAN_WIDTH: countThreads, SCANS: 1 },
      params,
      arrays: { counts: write(counts) },
      extent,
      groups: (rows) => (rows > this.#maxFusedRows ? radix : 0),
    });

    plan.detours ??= plan.scratch(1);
    const rowPairs = threads / ROW / 2;
    const slots = this.#tile + this.#tile / GAP_EVERY + 1;
    const stride = agenda ? strideFor(extent.rows / this.#tile, movers) : this.mostTiles(extent.rows);
    plan.add({
      shader: move,
      constants: {
        ...shared,
        THREADS: threads,
        ITEMS: items,
        SCAN_WIDTH: radix,
        SCANS: 2,
        MAY_FUSE: !agenda || this.#maxFusedRows > 0,
        ROW_PAIRS: rowPairs,
        GAP_EVERY,
        WINDOW: agenda ? this.#window : 0,
        STAGE_WORDS: Math.max((slots * extent.element.bytes) / 4, 3 * rowPairs * radix),
        TIES_ARE_ALIKE: !valuesOut && highBit - lowBit === 8 * extent.element.bytes,
        BY_ATOMICS: ranking !== "bitmask",
        ALWAYS_REPAIR: ranking === "repaired",
      },
      params: { ...params, side, stride },
      arrays: {
        keys: read(from.keys),
        values: read(from.values),
        counts: read(counts),
        keys_out: write(to.keys),
        values_out: write(to.values),
        agenda: atomic(agenda),
        detours: atomic(plan.detours),
      },
      extent,
      groups: (rows) => Math.min(stride, this.mostTiles(rows)),
    });
  }

  /** For this many rows or fewer. */
  #mostSpans(rows: number): number {
    const { fewSpans, manySpans, maxSpanTiles } = this.#tuning;
    const tiles = this.mostTiles(rows);
    return Math.max(Math.min(tiles, rows > this.#maxFusedRows ? manySpans : fewSpans), Math.ceil(tiles / maxSpanTiles));
  }
}
