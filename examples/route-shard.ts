// A metadata shard is summarised window by window, and similar windows are brought together, all in the backend.
import type { Compute } from "samebits";

export interface Routes {
  /** Window numbers. Those with the same texture are adjacent, and in their order in the shard. */
  windows: Uint32Array;
  /** Their route keys and metric words, in that order. */
  keys: Uint32Array;
  metrics: Uint32Array;
  /** Windows of density d, from 0 to 127, are those from `starts[d]` up to `starts[d + 1]`. */
  starts: Uint32Array;
}

/** A key's top byte depends on the window's number; the bits below describe its contents, density first. */
const TEXTURE_BITS = [0, 24] as const;
const DENSITY_SHIFT = 17;
const DENSITIES = 128;

export async function routeShard(compute: Compute, shard: Uint8Array | Uint32Array): Promise<Routes> {
  using source = await compute.upload(shard);
  using summary = await compute.blit(source);
  using sorted = await compute.radixSort(summary.keys, { bits: TEXTURE_BITS, values: summary.metrics, indices: true });

  // A bin for each top byte and density; then a sum for each density over the top bytes.
  const bins = 256 * DENSITIES;
  const edges = Uint32Array.from({ length: bins + 1 }, (_, bin) => Math.min(bin * 2 ** DENSITY_SHIFT, 0xffffffff));
  using fine = await compute.histogram(summary.keys, { edges });
  using densityOfBin = await compute.upload(Uint32Array.from({ length: bins }, (_, bin) => bin % DENSITIES));
  using sizes = await compute.scatter(fine.counts, densityOfBin, { length: DENSITIES + 1, combine: "sum" });
  using starts = await compute.scan(sizes);

  return {
    windows: await sorted.indices.read(),
    keys: await sorted.keys.read(),
    metrics: await sorted.values.read(),
    starts: await starts.values.read(),
  };
}
