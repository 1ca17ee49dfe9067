// The tile sizes and crossovers of histogram. They were measured on an H100.

export const HISTOGRAM = {
  quads: 4,
  /** The loop over quads is unrolled, which makes a search among edges slow to compile. */
  edgeQuads: 2,
  /** Few workgroups, since each flushes all its bins. */
  maxGroups: 528,
  /** Few sizes of private bins, since each is a pipeline. */
  privateSizes: [256, 2048, 4000, 8000],
  hotLines: 1024,
  /** Counters of four bits pay for their flush from this many values for each bin, if they cover this many of the bins. */
  packedValuesPerBin: 64,
  packedCoverage: 1 / 2,
  packedThreads: 1024,
  packedGroups: 132,
};
