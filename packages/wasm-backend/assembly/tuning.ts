// The tile sizes and crossovers that kernels use. They are part of the table in src/tuning.ts, which exports them too.

/** Enough messages for their parents to fill the lanes, and few enough to look through once for each level. */
export const HASH_BATCH_MESSAGES = 256;

/** Up to this many bins, four tables fit in the first-level cache, and spare equal values a wait for each other. */
export const HISTOGRAM_STRIPED_BINS = 1024;
/** A table of its own pays for its clearing and merging when it takes this many values for each bin. */
export const HISTOGRAM_VALUES_PER_BIN = 8;

/** Values in a tile of a scan: about 20 µs of work. */
export const SCAN_TILE_ELEMENTS = 1 << 16;

/** Up to this length, insertion beats clearing and summing digit counts. */
export const SORT_INSERTION_LENGTH = 16;
/** The widest digit of a pass, whose counts and write positions still fit in the first-level cache. */
export const SORT_MAX_DIGIT_BITS = 11;
/** Passes stop once about one record in this many still ties with another; mending a tie costs a missed branch. */
export const SORT_RECORDS_PER_TIE = 16;
/** Records that a partition encodes at a time, within the first-level cache. */
export const PARTITION_BLOCK_RECORDS = 1024;
/** A partition aims at this many buckets: more would miss the TLB, and fewer would not fit in the cache. */
export const SORT_BUCKET_COUNT = 1024;
/** Below this length, a bucket spends more on its digit counts than on its records. */
export const SORT_MIN_BUCKET_RECORDS = 4096;

/** Boxes that BVH kernels hold at a time, within the first-level cache. */
export const BOX_BLOCK = 256;
