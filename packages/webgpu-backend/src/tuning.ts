// Every tile size and crossover, with its reason. Timings are from an H100; results never depend on any of them.

/** How a sort ranks a tile: by atomics with a check, the same with the repair always taken, or by masks. */
export type Ranking = "checked" | "repaired" | "bitmask";

/** For tests: forces what is otherwise chosen from the device and the size. */
export interface Variant {
  readonly ranking?: Ranking | undefined;
  readonly tiles?: "small" | "large" | undefined;
}

export interface Limits {
  readonly threads: number;
  readonly workgroupBytes: number;
}

/** What every WebGPU device has, in compatibility mode too. */
export const LEAST_LIMITS: Limits = { threads: 128, workgroupBytes: 16384 };

export interface TileShape {
  readonly threads: number;
  readonly items: number;
}

export const LARGE_SORT = 1 << 19;

export function tuningFor(limits: Limits, { ranking, tiles }: Variant) {
  const threads = Math.min(256, limits.threads);
  const roomy = limits.workgroupBytes >= 32768 && limits.threads >= 1024;
  const small: TileShape = { threads, items: 8 };
  const big: TileShape = roomy ? { threads, items: 24 } : { threads, items: 12 };
  const large = tiles === "large";
  return {
    portable: limits === LEAST_LIMITS,
    threads,
    lightItems: 4,
    compactItems: 16,
    refitThreads: threads,
    boundsGroups: 1024,
    hotLines: 1024,
    hash: { threads },
    blit: { burstQuads: 4 },
    histogram: { threads, quads: 4, maxGroups: 528, privateSizes: roomy ? [256, 2048, 8000] : [256, 2048, 4000] },
    scan: { threads, quads: 1, burstQuads: 4, exactQuads: 2, maxSpans: 1024 },
    scatter: { threads, items: 4, maxGroups: 1056, windowSlots: 1 << 22, maxWindows: 8 },
    sort: {
      ranking: ranking ?? "checked",
      adapts: ranking === undefined,
      keys: large ? big : small,
      pairs: large ? big : small,
      countThreads: threads,
      countQuads: 4,
      spineItems: 4,
      fewSpans: 32,
      spanTiles: 4,
      maxSpanTiles: 8,
      maxFusedTiles: 256,
    },
    transfer: { uploadBytes: 2 << 20, downloadBytes: 4 << 20, pieceBytes: 64 << 20 },
  };
}
export type Tuning = ReturnType<typeof tuningFor>;

/** Workgroups for a kernel that strides over tiles. Some drivers end a loop that runs too long, so huge inputs get more. */
export function groupsOver(tiles: number, maxGroups: number): number {
  return Math.max(1, Math.min(tiles, maxGroups), Math.ceil(tiles / 256));
}
