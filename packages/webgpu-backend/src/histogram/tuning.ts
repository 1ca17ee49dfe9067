// The tile sizes and crossovers of histogram. They were measured on an H200.

export const HISTOGRAM = {
  quads: 4,
  /** The loop over quads is unrolled, which makes narrow values and a search among edges slow to compile. */
  narrowQuads: 2,
  edgeQuads: 2,
  /** Few workgroups, since each flushes all its bins. */
  maxGroups: 528,
  /** Looking up edges waits for the cache, which more workgroups hide. */
  edgeGroups: 2112,
  /** Few sizes of private bins, since each is a pipeline. */
  privateSizes: [256, 2048, 4000, 8000],
  hotLines: 1024,
  /** Counters of four bits pay for their flush from this many values for each bin, if they cover this share. */
  packedValuesPerBin: 64,
  packedCoverage: 1 / 2,
  /** One large workgroup for each core of the GPU: with twice as many, the flushes take a fifth of the time. */
  packedThreads: 1024,
  packedGroups: 132,
};
