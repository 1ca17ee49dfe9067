// Every tile size and crossover, with its reason. They were measured on an H100 or H200; none changes a result.

/**
 * How a sort ranks a tile: by atomics with a check, the same with the repair always taken, or by masks. "repaired" also
 * makes a single-pass scan treat every earlier tile as silent.
 */
export type Ranking = "checked" | "repaired" | "bitmask";

/** For tests: forces what is otherwise chosen from the device and the size. */
export interface Variant {
  readonly ranking?: Ranking | undefined;
  /** "large" also takes the single-pass scan at every size. */
  readonly tiles?: "small" | "large" | undefined;
  /** Makes a sort of any length look at its keys. With "top" it splits ranges even where they crowd together. */
  readonly digits?: "surveyed" | "top" | undefined;
  /** How `map` works: printed with the hardware's floats, printed in integers alone, or interpreted in small pieces. */
  readonly map?: "native" | "integers" | "interpreted" | undefined;
}

export interface Limits {
  readonly threads: number;
  readonly workgroupBytes: number;
  /** The most invocations that may run in step. */
  readonly lanes: number;
}

export interface TileShape {
  readonly threads: number;
  readonly items: number;
}

/** 32-bit keys alone, those with values, or 64-bit keys. */
export type SortKind = "keys" | "pairs" | "wide";

type ByKind<T> = Readonly<Record<SortKind, T>>;

/** What differs between passes over small and large tiles. */
export interface PassTuning {
  readonly tiles: ByKind<TileShape>;
  /** For the passes that do not look at the keys first. */
  readonly fixedTiles: ByKind<TileShape>;
  readonly segmentTiles: ByKind<TileShape>;
  readonly countQuads: number;
  /** Up to this many tiles, fixed passes have loose spans. */
  readonly maxLooseTiles: number;
}

export interface SortTuning {
  readonly ranking: Ranking;
  /** The most keys to sort by merging, with small tiles, and without looking at them first. */
  readonly mergedUpTo: number;
  readonly smallUpTo: number;
  readonly fixedUpTo: ByKind<number>;
  readonly merge: TileShape & { readonly ways: number };
  readonly small: PassTuning;
  readonly large: PassTuning;
  /** What a workgroup sorts in its own memory. The items are odd. */
  readonly windows: ByKind<TileShape>;
  readonly segmentWindow: TileShape;
  /** The keys in one slot of a window that rank themselves without a loop, and at all. */
  readonly usualSlot: number;
  readonly maxSlot: number;
  /** If more keys than this share a typical key's slot, passes start from the lowest digit. */
  readonly maxCrowding: ByKind<number>;
  readonly mayStartBelow: boolean;
  readonly countThreads: number;
  /** Enough spans to fill the GPU; and few enough for each moving workgroup to add them up, as pass.wgsl explains. */
  readonly spans: number;
  readonly looseSpans: number;
  /** The tiles that a workgroup counts side by side. */
  readonly tilesAtOnce: number;
  /** Workgroups that take tiles or windows in turn. */
  readonly movers: (tile: TileShape) => number;
  readonly finishers: number;
}

export interface MapTuning {
  /** Whether f32 arithmetic may use the hardware's. */
  readonly nativeFloats: boolean;
  /** The most machine instructions for one row of a function that is printed, and of one that is done in batches. */
  readonly maxPrintedCost: number;
  readonly maxBatchedCost: number;
  readonly maxBatchedInputBytes: number;
  readonly maxBatchedOutputBytes: number;
  /** How many batches an invocation does, from this many rows. */
  readonly turns: number;
  readonly turnsFrom: number;
  readonly maxRegisters: number;
  /** Scratch for the arrays and registers of one piece. */
  readonly pieceBytes: number;
  /** A larger table is copied there only as a last resort. */
  readonly maxSmallTableBytes: number;
}

export interface Tuning {
  /** The last resort, for a device on which the usual tuning gives wrong answers. */
  readonly portable: boolean;
  /** Asked for by a test, which falling back to the portable tuning would defeat. */
  readonly forced: boolean;
  readonly threads: number;
  readonly lightItems: number;
  readonly movedWords: number;
  readonly limits: Limits;
  readonly blitQuads: number;
  readonly singlePassScan: { from: number; rows: number; window: number; patience: number };
  readonly refit: { maxTopWidth: number; sharers: number };
  /** Workgroups that build the top of a tree. They repeat each other's work, which only pays side by side. */
  readonly sampleTree: { threads: number; workgroups: number };
  readonly sort: SortTuning;
  readonly map: MapTuning;
}

/** Above this, or on fewer bits than this, radix passes are faster than merging. */
export const MAX_MERGED_SORT = 1 << 16;
export const MIN_MERGED_BITS = 9;
/** This many keys are merged in one dispatch, which beats even a single pass. */
export const MERGED_TILE = 1024;
/** So few bits take two passes at most, which leaves nothing to gain from looking at the keys. */
export const MAX_FIXED_BITS = 16;
/** Up to this many keys, looking at them would cost uneven ones more than a tenth, and gain even ones little. */
export const MAX_FIXED_SORT: ByKind<number> = { keys: 12 << 20, pairs: 10 << 20, wide: 2 << 20 };
/** Above this, small tiles lose more to short writes than large ones do to idle cores. */
export const MAX_SMALL_SORT = 1 << 18;

export const TRANSFER = {
  /** Dawn stages writes in a ring of 4 MiB. Pieces that overflow it make it allocate more, which takes milliseconds. */
  uploadBytes: 1 << 20,
  /** The host copies large pieces past its cache, which gains more than overlapping small ones does. */
  downloadBytes: 64 << 20,
  /** Bounds the GPU memory of a call that can be cut up, while its round trips stay under 1%. */
  pieceBytes: 64 << 20,
} as const;

const UNLIMITED = Number.POSITIVE_INFINITY;

const alike = <T>(value: T): ByKind<T> => ({ keys: value, pairs: value, wide: value });

function sortTuning(limits: Limits, { ranking, tiles, digits }: Variant): SortTuning {
  const threads = Math.min(256, limits.threads);
  const [ample, roomy] = [32768, 49152].map((bytes) => limits.workgroupBytes >= bytes && limits.threads >= 1024);
  const thick = (items: number, fewer: number): TileShape =>
    roomy ? { threads: 512, items } : { threads, items: fewer };
  const thin = alike({ threads, items: 4 });
  // A pass loses most on the memory sectors that two tiles share, so tiles are long. Those of fixed passes are a little
  // shorter, which lets a million keys fill a GPU.
  const fixedTiles = {
    keys: thick(21, 12),
    pairs: ample && !roomy ? { threads: 512, items: 15 } : thick(16, 13),
    wide: thick(8, ample ? 12 : 6),
  };
  const longTiles = {
    // Keys alone gain more from a core having room for two workgroups.
    keys: ample ? { threads, items: 21 } : fixedTiles.keys,
    pairs: roomy ? { threads: 768, items: 15 } : fixedTiles.pairs,
    wide: roomy ? { threads: 512, items: 11 } : fixedTiles.wide,
  };
  // Short windows leave a core the registers for more workgroups, and long ones have less room to spare.
  const [shortWindow, window] = [7, ample ? 9 : 7].map((items) => ({ threads, items }));
  return {
    // A row of 32 that cannot run in step would fail the check in every tile.
    ranking: ranking ?? (limits.lanes < 32 ? "bitmask" : "checked"),
    mergedUpTo: ranking || tiles || digits ? -1 : MAX_MERGED_SORT,
    smallUpTo: tiles ? { small: UNLIMITED, large: -1 }[tiles] : MAX_SMALL_SORT,
    // Where tiles must be short, passes that adapt cost uneven 32-bit keys over a tenth more at any length.
    fixedUpTo: digits ? alike(-1) : { ...MAX_FIXED_SORT, ...(!ample && { keys: UNLIMITED, pairs: UNLIMITED }) },
    merge: roomy ? { threads: 512, items: 2, ways: 8 } : { threads, items: MERGED_TILE / threads, ways: 8 },
    // A small sort waits on latency, not on bandwidth, so it is spread over many workgroups.
    small: { tiles: thin, fixedTiles: thin, segmentTiles: thin, countQuads: 1, maxLooseTiles: 256 },
    large: {
      tiles: longTiles,
      fixedTiles,
      // Each segment ends in a tile of its own, and those just longer than a window would leave long ones mostly empty.
      segmentTiles: { ...longTiles, ...(ample && { pairs: { threads, items: 17 } }) },
      countQuads: 4,
      maxLooseTiles: 160,
    },
    windows: { keys: window, pairs: shortWindow, wide: window },
    segmentWindow: window,
    // Of evenly spread keys, under one in 200 is in a fuller slot. Past maxSlot the window is merged.
    usualSlot: 5,
    maxSlot: 64,
    // 64-bit keys need so many passes from below that ranking full slots is better for longer.
    maxCrowding: { ...alike(5), wide: 384 },
    mayStartBelow: digits !== "top",
    countThreads: ample ? 512 : threads,
    spans: 264,
    looseSpans: 32,
    tilesAtOnce: 12,
    // Few enough that a pass which is left out costs little more than its dispatch. A core holds fewer wide ones.
    movers: (tile) => (tile.threads > 256 ? 264 : 528),
    finishers: 2112,
  };
}

function mapTuning({ map = "native" }: Variant): MapTuning {
  const interpreted = map === "interpreted";
  return {
    nativeFloats: map === "native",
    // This much compiles in two or three seconds, and more takes longer than in proportion.
    maxPrintedCost: interpreted ? 0 : 4000,
    // Costlier rows do not wait for memory, and four of them at once run out of registers.
    maxBatchedCost: 400,
    // With wider rows, the accesses of neighbouring invocations lie too far apart.
    maxBatchedInputBytes: 16,
    maxBatchedOutputBytes: 12,
    // Constants are loaded and checked once for all turns. Fewer rows than this need every invocation to fill a GPU.
    turns: 4,
    turnsFrom: 1 << 22,
    // 2 KiB for each invocation. WGSL promises 8.
    maxRegisters: interpreted ? 4 : 256,
    pieceBytes: interpreted ? 1 << 16 : 32 << 20,
    maxSmallTableBytes: 1 << 20,
  };
}

export function tuningFor(limits: Limits, forced: Variant): Tuning {
  const threads = Math.min(256, limits.threads);
  return {
    portable: false,
    forced: Object.values(forced).some(Boolean),
    threads,
    // Enough for a trivial kernel not to be bound by launching workgroups.
    lightItems: 4,
    // Enough loads in flight for each invocation of a gather or a compaction to hide the wait for memory.
    movedWords: 4,
    limits,
    // Two whole memory sectors for each invocation.
    blitQuads: 4,
    singlePassScan: {
      // Below this the second read comes from the cache, and two passes are as fast.
      from: forced.tiles === "large" ? 0 : 1 << 22,
      rows: 8,
      window: 32,
      // Polls before a tile counts as silent: far longer than a running workgroup needs.
      patience: forced.ranking === "repaired" ? 0 : 256,
    },
    // Merging up to 16 boxes one by one is cheaper than a dispatch that builds another level above them.
    refit: { maxTopWidth: 16, sharers: 8 },
    sampleTree: { threads: Math.min(512, limits.threads), workgroups: limits.lanes < 32 ? 4 : 64 },
    sort: sortTuning(limits, forced),
    map: mapTuning(forced),
  };
}

const LEAST = tuningFor({ threads: 128, workgroupBytes: 16384, lanes: 4 }, { ranking: "bitmask", tiles: "small" });

/** Within what every device has, compatibility mode included, and with nothing that looks at another workgroup. */
export const PORTABLE: Tuning = {
  ...LEAST,
  portable: true,
  map: mapTuning({ map: "integers" }),
  singlePassScan: { ...LEAST.singlePassScan, from: Number.POSITIVE_INFINITY },
};

/** For a device on which a checked fast path keeps failing its check. Undefined if the tuning has none to give up. */
export function withoutDetours(tuning: Tuning): Tuning | undefined {
  if (tuning.forced || tuning.sort.ranking !== "checked") return undefined;
  return { ...tuning, sort: { ...tuning.sort, ranking: "bitmask" } };
}

/** Workgroups for a kernel that strides over tiles. Some drivers end a loop that runs too long, so huge inputs get more. */
export function groupsOver(tiles: number, maxGroups: number): number {
  return Math.max(1, Math.min(tiles, maxGroups), Math.ceil(tiles / 256));
}
