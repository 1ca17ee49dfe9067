// The tile sizes and crossovers that kernels use. They are part of the table in src/tuning.ts, which exports them too.

/** Enough messages for their parents to fill the lanes, and few enough to look through once for each level. */
export const HASH_BATCH_MESSAGES = 256;
/** A longer message would take over a millisecond, so it is hashed alone, in tiles. A multiple of 1024. */
export const HASH_LONG_MESSAGE_BYTES = 1 << 21;

/** Rows in a share of a compaction: 10 to 30 µs of work. A multiple of 64. */
export const COMPACT_SHARE_ROWS = 1 << 17;
/** From this many kept rows in 64, moving all of them in vectors beats visiting the kept ones. */
export const COMPACT_DENSE_ROWS = 8;

/** Up to this length, insertion beats measuring the keys. */
export const SORT_INSERTION_RECORDS = 4;
/** The pieces of a split are joined up to this length, whose sort stays within the first-level cache. */
export const SORT_PIECE_RECORDS = 2048;
/** Past this length, a split beats a leaf that misses the cache. Leaves count in 16 bits, so it is below 2^14. */
export const SORT_LEAF_RECORDS = 12288;
/** If more of a leaf's words share a digit, passes over all their bits beat inserting them. */
export const SORT_CROWDED_DIGIT = 20;
/** The digit that splits a bucket that is too long for a leaf. Its cursors' lines fit in the first-level cache. */
export const SORT_SPLIT_BITS = 8;
/** The digit for keys that crowd into a few narrow ones, and how many of the first keys are looked at to find that. */
export const SORT_CROWDED_BITS = 12;
export const SORT_SAMPLE_RECORDS = 128;
/** Keys in a share of measuring, at about 0.2 ns each. */
export const SORT_MEASURE_RECORDS = 1 << 17;
/** Records in a share of buckets or segments, at about 3 ns each. */
export const SORT_SHARE_RECORDS = 1 << 13;
/** Starting a segment costs as much as this many of its records. */
export const SORT_SEGMENT_WEIGHT = 16;
/** Records of a tile that one call takes, at up to 10 ns each. */
export const SORT_SLICE_RECORDS = 1 << 17;
/** Records that a pass takes at a time, within the first-level cache. */
export const SORT_BLOCK_RECORDS = 512;
/** A pass that writes more than a second-level cache holds fetches its target ahead. */
export const SORT_FETCHED_BYTES = 1 << 20;
/** With more digits, the lines that a pass is filling do not stay in the first-level cache. */
export const SORT_NEAR_DIGITS = 1025;
/** Groups whose sizes are multiples of this start in too few cache sets. */
export const COUNTING_ROUND_SIZE = 128;

/** Stack entries that one call of `refitSeams` takes, at up to 50 ns each. */
export const SEAM_ENTRIES = 1 << 15;
/** Matches and hits that one call of `scatterMatches` takes, at up to 100 ns each. */
export const MATCH_SHARE_HITS = 1 << 15;

/** Boxes that BVH kernels hold at a time, within the first-level cache. */
export const BOX_BLOCK = 256;
