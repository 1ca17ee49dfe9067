// The dispatches of a pass over one digit: count, then move. pass.wgsl explains ranges, tiles and spans.
import { atomic, type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Dispatch, Plan } from "../runtime/plan.ts";
import type { Shader } from "../runtime/shader.ts";
import type { PassTuning, SortTuning, TileShape } from "../tuning.ts";
import { type Agenda, HEADER_WORDS, planAgenda } from "./agenda.ts";
import count from "./count.wgsl";
import decide from "./decide.wgsl";
import listSegments from "./list-segments.wgsl";
import moveSource from "./move.wgsl";
import { keyParams, kindOf, type SortStep } from "./order.ts";
import type { Move } from "./sides.ts";
import survey from "./survey.wgsl";
import { strideFor, sumCells } from "./workgroups.ts";

const ROW = 32;
const MAX_RADIX = 256;
/** Places in a tile between the gaps of staged-keys.wgsl. An odd number of items needs no gaps. */
const GAP_EVERY = 64;
// As in pass.wgsl.
const RECORD_WORDS = 8;
const BAND_SPANS = 16;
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
  readonly #looseSpans: number;
  readonly #spans: number;
  #counts: GpuOperand | undefined;

  /** Ranges are longer than `window`, which is infinite if every pass takes all the keys. */
  constructor(plan: Plan, step: SortStep, size: "small" | "large", window: number) {
    this.#plan = plan;
    this.#step = step;
    this.#window = window;
    const tuning = { ...plan.tuning.sort, ...plan.tuning.sort[size] };
    this.#tuning = tuning;
    const adaptingTiles = step.segments ? tuning.segmentTiles : tuning.tiles;
    this.#shape = (this.#adapts ? adaptingTiles : tuning.fixedTiles)[kindOf(step)];
    this.#radix = Math.min(MAX_RADIX, this.#shape.threads);
    this.length = Math.max(1, Math.ceil((step.highBit - step.lowBit) / Math.log2(this.#radix)));
    const isShort = !this.#adapts && plan.choose(this.#mostTiles(step.keys.rows) <= tuning.maxLooseTiles);
    this.#looseSpans = isShort ? tuning.looseSpans : 0;
    this.#spans = this.#looseSpans || tuning.spans;
  }

  /** Passes over all the keys, from the lowest digit up. The digits are even, since fewer bins make longer writes. */
  addFromBelow(moves: readonly Move[]): void {
    const size = { sums: moves.length * this.#sumWords, tiles: 0, windows: 0 };
    const agenda = planAgenda(this.#plan, this.#step, size, this.#looseSpans === 0);
    let shift = this.#step.lowBit;
    for (const [i, move] of moves.entries()) {
      const bits = Math.ceil((this.#step.highBit - shift) / (moves.length - i));
      const digit = shift | ((2 ** bits - 1) << 8) | FROM_BELOW | (i === moves.length - 1 ? LAST_FROM_BELOW : 0);
      this.#add(move, { ...this.#params(i, agenda), digit }, [count], agenda.words);
      shift += bits;
    }
  }

  /** Passes whose digits and ranges the device chooses. They leave windows on the agenda. */
  addFromAgenda(moves: readonly Move[]): Agenda {
    const { keys, segments } = this.#step;
    // Of two neighbours among a range's windows and long buckets, the second would not fit the first.
    const windows = 3 * (moves.length + 1) * Math.ceil(keys.rows / this.#window);
    const size = { sums: moves.length * this.#sumWords, tiles: this.#mostTiles(keys.rows), windows };
    // A survey clears the agenda itself.
    const agenda = planAgenda(this.#plan, this.#step, size, segments !== undefined);
    if (segments) this.#addSegments(segments, agenda);
    for (const [i, move] of moves.entries()) {
      this.#add(move, this.#params(i, agenda), i === 0 && !segments ? [survey, decide] : [count], agenda.words);
    }
    return agenda;
  }

  /** For this many rows or fewer. Each range may end in a short tile. */
  #mostTiles(rows: number): number {
    return Math.ceil(rows / this.#tile) + Math.floor(rows / this.#window);
  }

  /** A pass's rows for spans and bands. */
  get #sumWords(): number {
    return (this.#spans + Math.ceil(this.#spans / BAND_SPANS)) * this.#radix;
  }

  get #tile(): number {
    return this.#shape.threads * this.#shape.items;
  }

  get #constants(): Dispatch["constants"] {
    return {
      ADAPTS: this.#adapts,
      SPANS: this.#spans,
      LOOSE_SPANS: this.#looseSpans,
      THREADS: this.#radix,
      KEY_WORDS: this.#step.keys.element.bytes / 4,
      RADIX: this.#radix,
      DIGIT_BITS: Math.log2(this.#radix),
      TILE: this.#tile,
    };
  }

  get #adapts(): boolean {
    return Number.isFinite(this.#window);
  }

  #params(pass: number, agenda: Agenda): Params {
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
      most_tiles: this.#mostTiles(this.#step.keys.rows),
      spans_at: HEADER_WORDS + pass * this.#sumWords,
      ...agenda.params,
    };
  }

  #addSegments(offsets: GpuOperand, agenda: Agenda): void {
    // Short segments that begin in a cell then usually end within one window.
    const cell = this.#window - this.#tuning.segmentWindow.threads;
    this.#plan.add({
      shader: listSegments,
      constants: { ...this.#constants, WINDOW: this.#window, STAGE_WORDS: 3 * this.#radix },
      params: { ...this.#params(0, agenda), cell, offsets: offsets.rows },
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

  #add(move: Move, params: Params, counters: readonly Shader[], agenda: GpuOperand): void {
    const { keys } = this.#step;
    this.#counts ??= this.#plan.scratch(RECORD_WORDS + this.#mostTiles(keys.rows) * (RECORD_WORDS + this.#radix));
    for (const shader of counters) this.#addCount(shader, move, params, this.#counts, agenda);
    this.#addMove(move, params, this.#counts, agenda);
  }

  #addCount(shader: Shader, { from }: Move, params: Params, counts: GpuOperand, agenda: GpuOperand): void {
    const { countThreads, countQuads, tilesAtOnce, maxCrowding, mayStartBelow } = this.#tuning;
    this.#plan.add({
      shader,
      constants: {
        ...this.#constants,
        THREADS: countThreads,
        QUADS: countQuads,
        TILES_AT_ONCE: tilesAtOnce,
        SURVEYS: shader === survey,
        MAX_CROWDING: maxCrowding[kindOf(this.#step)],
        MAY_START_BELOW: mayStartBelow,
      },
      params,
      arrays: {
        keys: inQuads(read(from.keys)),
        keys_out: write(undefined),
        counts: write(counts),
        agenda: atomic(agenda),
      },
      extent: this.#step.keys,
      groups: (rows) => rows && this.#spans,
    });
  }

  #addMove({ from, to, side }: Move, params: Params, counts: GpuOperand, agenda: GpuOperand): void {
    const { keys, segments, valuesOut, lowBit, highBit } = this.#step;
    const { threads, items } = this.#shape;
    const { ranking, movers } = this.#tuning;
    const [plan, radix] = [this.#plan, this.#radix];
    const rowPairs = threads / ROW / 2;
    const gapEvery = items % 2 === 0 ? GAP_EVERY : 2 * this.#tile;
    const slots = this.#tile + Math.floor(this.#tile / gapEvery) + 1;
    // A workgroup for each tile is quickest. A pass that may be left out has fewer, which take tiles in turn.
    const loops = this.#adapts && (segments !== undefined || params.pass_number > 1);
    const tiles = Math.ceil(keys.rows / this.#tile);
    // The first pass leaves a range for each digit at most.
    const stride = loops ? strideFor(tiles, movers(this.#shape)) : tiles + (params.pass_number > 0 ? radix : 0);
    plan.detours ??= plan.scratch(1);
    plan.add({
      shader: moveSource,
      constants: {
        ...this.#constants,
        THREADS: threads,
        ITEMS: items,
        SCAN_WIDTH: radix,
        SCANS: 2,
        LOOPS: loops,
        ROW_PAIRS: rowPairs,
        GAP_EVERY: gapEvery,
        WINDOW: this.#adapts ? this.#window : 0,
        // Keys, or else the counters, the masks and the cells of two running sums.
        STAGE_WORDS: Math.max((slots * keys.element.bytes) / 4, 3 * rowPairs * radix + 2 * sumCells(radix)),
        TIES_ARE_ALIKE: !valuesOut && highBit - lowBit === 8 * keys.element.bytes,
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
      extent: keys,
      groups: (rows) => Math.min(stride, this.#mostTiles(rows)),
    });
  }
}
