// The sizes and crossovers of scans and reductions. Both compilers read this file.

/** Room for a `Scan`. */
export const SCAN_DESCRIPTION_BYTES = 64;
/** Room for any running total. A `FloatSum` is the largest. */
export const SCAN_STATE_BYTES = 384;
/** Values in a tile of a scan: about 20 µs of work. */
export const SCAN_TILE_ELEMENTS = 1 << 16;
/** A threaded scan reads its input twice, which fewer threads do not make up for. */
export const SCAN_MIN_THREADS = 4;
/** A segment of more tiles is scanned as a whole array is, and is then long enough for threads to share. */
export const SCAN_SEGMENT_TILES = 7;
/** The same for floats, whose sums can take 2 ms a tile. */
export const SCAN_FLOAT_SEGMENT_TILES = 2;

/** Neighbouring segments are summed together if they hold at most this many values between them. */
export const BATCH_TERMS = 4096;
/** A batch has this many segments, or a quarter as many again and again, down to the fewest for which it pays. */
export const BATCH_MOST_SEGMENTS = 256;
export const BATCH_FEWEST_SEGMENTS = 16;
export const BATCH_FEWEST_FLOAT_SEGMENTS = 64;

/** Fewer floats than this are added one by one, which takes less time than measuring them. */
export const FLOAT_BLOCK_LEAST = 16;
/** Fewer floats than this are added exactly at once, since an estimate would save less time than it takes to start. */
export const FLOAT_ESTIMATE_LEAST = 2048;
