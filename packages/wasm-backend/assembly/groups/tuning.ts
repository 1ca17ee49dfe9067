// The tile sizes and crossovers of histogram, scatter, reduceByKey and distinct. Both compilers read this file.

/** Rows that go through one stage of a kernel before the next, within the first-level cache. */
export const BLOCK_ROWS = 512;

/**
 * Up to this many bins, four tables fit in the first-level cache. Neighbouring values go to different tables, so that
 * equal ones do not wait for each other's increments.
 */
export const STRIPED_BINS = 1024;
/** A table of its own pays for its clearing and merging when it takes this many values for each bin. */
export const VALUES_PER_BIN = 8;
/** One thread gains nothing from a table of more bins, since it then waits for the cache. */
export const MAX_TABLED_BINS = 1 << 16;
/** Finding out how well bins can be guessed costs as much as searching for this many values for each bin. */
export const GUESSED_VALUES_PER_BIN = 4;
/** If at most this many integers lie between the edges, counting each of them is quicker than finding their bins. */
export const MAX_COUNTED_OFFSETS = 1 << 16;

/**
 * The words of output that a last-level cache holds. Past this, two threads make up for partitioning a scatter; eight
 * do from a quarter of it, and one never does.
 */
export const SCATTER_CACHED_SLOTS = 1 << 22;
/** Words that one call scatters: up to 3 ms of work when each misses the cache. */
export const SCATTER_SHARE_WORDS = 1 << 16;
/** A bucket has at most 2 to this power of slots, which one call fills in a few milliseconds. */
export const SCATTER_MAX_BUCKET_BITS = 20;

/** The most slots in the cache of recent values. Their hash has 16 bits. */
export const RECENT_VALUES = 1 << 16;

/** Float sums go through pairs of doubles if there are at most this many groups, with this many rows for each. */
export const MAX_PAIRED_GROUPS = 1024;
export const ROWS_PER_PAIR = 512;
/** The floats that place a window of exponents, and how often it may move in one share. */
export const WINDOW_SAMPLES = 32;
export const WINDOW_MOVES = 4;

/** A table of totals up to this size has four stripes. Larger ones would crowd the first-level cache. */
export const STRIPED_TABLE_BYTES = 2048;
/** Past this size, slots that take several instructions are fetched ahead. */
export const CACHED_TABLE_BYTES = 1 << 22;

/** A table of totals may take this many bytes, or the second number for each row and group, but never the third. */
export const SMALL_TABLE_BYTES = 1 << 22;
export const TABLE_BYTES_PER_ROW = 16;
export const MAX_TABLE_BYTES = 1 << 28;
