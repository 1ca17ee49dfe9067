export type Ranking = "checked" | "repaired" | "bitmask";
export interface TileShape {
  readonly threads: number;
  readonly items: number;
}
export interface Variant {
  readonly ranking?: Ranking;
  readonly tiles?: "small" | "large";
  subgroups?: boolean;
}

export function tuningFor(limits: GPUSupportedLimits, large: boolean, ranking: Ranking) {
  const widest = Math.min(limits.maxComputeInvocationsPerWorkgroup, limits.maxComputeWorkgroupSizeX);
  const threads = Math.min(256, widest);
  const roomy = limits.maxComputeWorkgroupStorageSize >= 32768 && widest >= 1024;
  const small = { threads, items: 8 };
  const big = roomy ? { threads, items: 24 } : { threads, items: 12 };
  return {
    threads,
    lightItems: 4,
    compactItems: 16,
    refitThreads: threads,
    boundsGroups: 1024,
    hotLines: 1024,
    hash: { threads },
    blit: { burstQuads: 4 },
    histogram: { threads, quads: 4, maxGroups: 528, privateSizes: roomy ? [256, 2048, 8000] : [256, 2048, 4000] },
    scan: { threads, quads: 2, exactQuads: 2, maxSpans: 1024 },
    scatter: { threads, items: 4, maxGroups: 1056 },
    sort: {
      ranking,
      keys: (large ? big : small) as TileShape,
      pairs: (large ? big : small) as TileShape,
      rowsPerWord: 2,
      countThreads: threads,
      countQuads: 4,
      spineItems: 4,
      fewSpans: 32,
      spanTiles: 4,
      maxSpanTiles: 8,
    },
    transfer: { uploadBytes: 2 << 20, downloadBytes: 4 << 20, pieceBytes: 64 << 20 },
  };
}
export type Tuning = ReturnType<typeof tuningFor>;

export function groupsOver(tiles: number, maxGroups: number): number {
  return Math.max(1, Math.min(tiles, maxGroups), Math.ceil(tiles / 256));
}
