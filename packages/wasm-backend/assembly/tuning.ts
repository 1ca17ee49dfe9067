// The tile sizes and crossovers that kernels use. They are part of the table in src/tuning.ts, which exports them too.

/** Enough messages for their parents to fill the lanes, and few enough to look through once for each level. */
export const HASH_BATCH_MESSAGES = 256;
/** A longer message would take over a millisecond, so it is hashed alone, in tiles. A multiple of 1024. */
export const HASH_LONG_MESSAGE_BYTES = 1 << 21;

/**
 * Up to this many bins, four tables fit in the first-level cache. Neighbouring values go to different tables, so that
 * equal ones do not wait for each other's increments.
 */
export const HISTOGRAM_STRIPED_BINS = 1024;
/** A table of its own pays for its clearing and merging when it takes this many values for each bin. */
export const HISTOGRAM_VALUES_PER_BIN = 8;

/** Rows in a share of a compaction: 10 to 30 µs of work. A multiple of 64. */
export const COMPACT_SHARE_ROWS = 1 << 17;
/** From this many kept rows in 64, moving all of them in vectors beats visiting the kept ones. */
export const COMPACT_DENSE_ROWS = 8;

/** Up to this length, insertion beats clearing and summing digit counts. */
export const SORT_INSERTION_LENGTH = 16;
/** The widest digit of a pass, whose counts and write positions still fit in the first-level cache. */
export const SORT_MAX_DIGIT_BITS = 11;
/** Passes stop once about one record in this many still ties with another; sorting a tie costs a mispredicted branch. */
export const SORT_RECORDS_PER_TIE = 16;
/** Records in a share of buckets or segments, at about 3 ns each. */
export const SORT_SHARE_RECORDS = 1 << 13;
/** Starting a segment costs as much as this many of its records. */
export const SORT_SEGMENT_WEIGHT = 16;
/** Records of a tile that one call takes, at up to 10 ns each. */
export const SORT_SLICE_RECORDS = 1 << 17;
/** Records that a partition encodes at a time, within the first-level cache. */
export const PARTITION_BLOCK_RECORDS = 1024;
/** A partition aims at this many buckets: more would miss the TLB, and fewer would not fit in the cache. */
export const SORT_BUCKET_COUNT = 1024;
/** Below this length, a bucket spends more on its digit counts than on its records. */
export const SORT_MIN_BUCKET_RECORDS = 4096;
/** Groups whose sizes are multiples of this start in too few cache sets. */
export const COUNTING_ROUND_SIZE = 128;

/** Stack entries that one call of `refitSeams` takes, at up to 50 ns each. */
export const SEAM_ENTRIES = 1 << 15;
/** Matches and hits that one call of `scatterMatches` takes, at up to 100 ns each. */
export const MATCH_SHARE_HITS = 1 << 15;

/** Boxes that BVH kernels hold at a time, within the first-level cache. */
export const BOX_BLOCK = 256;
