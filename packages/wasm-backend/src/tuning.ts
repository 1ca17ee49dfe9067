// Every tile size and crossover of the WASM backend. None of them changes a result.
export * from "../assembly/tuning.ts";

const KIB = 1024;

// Threads

/** More threads than this rarely pay, since most work is then bound by memory. */
export const MAX_DEFAULT_THREADS = 16;
/** A share takes 20 to 50 µs and a sleeping worker takes 55 µs to wake, so a loop of fewer shares stays on one thread. */
export const MIN_THREADED_SHARES = 4;
/** With this many shares each, threads wait little for the last one. */
export const SHARES_PER_THREAD = 8;
/** A worker polls this long before it sleeps, which bridges the gaps between the loops of one call. */
export const WORKER_POLL_MS = 0.25;
/** The caller polls this long for the last shares before it returns to its event loop, which costs about 50 µs. */
export const CALLER_POLL_MS = 0.25;
/** Workers let go of a memory once it has been idle for one to two of these, so that a dropped `Compute` is collected. */
export const WORKER_IDLE_MS = 15_000;

// Calls on typed arrays

/**
 * The bytes in and out from which threads make up for the slower copies through shared memory. Operations that are not
 * listed spend most of their time in those copies, so threads never pay.
 */
export const THREADED_CALL_BYTES: Readonly<Record<string, number | undefined>> = {
  hash: 256 * KIB,
  hashSubtree: 256 * KIB,
  hashMany: 256 * KIB,
  blit: 512 * KIB,
  "histogram/edges": 256 * KIB,
  radixSort: 1024 * KIB,
  "radixSort/64": 2048 * KIB,
  "radixSort/segments": 512 * KIB,
  countingSort: 2048 * KIB,
  gather: 16384 * KIB,
  scatter: 32768 * KIB,
  "map/32/heavy": 1024 * KIB,
  "map/64/heavy": 1024 * KIB,
  "map/32/very heavy": 256 * KIB,
  "map/64/very heavy": 256 * KIB,
  "map/32/huge": 64 * KIB,
  "map/64/huge": 64 * KIB,
};
/** A piece and its results stay in the second-level cache between the copies and the kernel. */
export const PIECE_BYTES = 256 * KIB;
/** For each thread: enough that posting a piece and waiting for its last share are cheap. */
export const THREADED_PIECE_BYTES = 512 * KIB;
/** With many threads, the caller's copies limit the speed. They are quickest while two pieces fit in the cache. */
export const MAX_PIECE_BYTES = 2048 * KIB;
/** A promised read copies this much at a time. */
export const READ_PIECE_BYTES = 1024 * KIB;

// Shares

/** Bytes in a share of a clear or a copy, which takes half a millisecond on pages that were never touched. */
export const SHARE_BYTES = 512 * KIB;
/** A promised run over no more bytes than this is short: it does not look at the clock between its steps. */
export const SHORT_RUN_BYTES = 128 * KIB;
/** Elements in a share of a loop that spends about a nanosecond on each. */
export const SHARE_ELEMENTS = 1 << 15;
/** Elements in a share of a serial loop that spends a few nanoseconds on each. */
export const SERIAL_SHARE_ELEMENTS = 1 << 18;
/** Primitives or leaves in a share of BVH work, at about 10 ns each. */
export const SHARE_PRIMITIVES = 1 << 12;
/** The most triangles in a share of leaves, however large those are. */
export const MAX_SHARE_TRIANGLES = 1 << 17;
/** Starting a segment costs as much as this many of its elements. */
export const SEGMENT_WEIGHT = 16;

/** The top three levels of a tile leave lanes idle, which costs 1% at this size. */
export const HASH_TILE_BYTES = 256 * KIB;
/** Threads take tiles down to this size, at which the idle lanes cost 6%. */
export const HASH_MIN_TILE_BYTES = 32 * KIB;
/** Up to this size, planning a call would cost more than 5% of hashing it. */
export const HASH_SHORT_BYTES = 64 * KIB;

/** Each tile of a partition has its own digit counts, which one thread must add up. */
export const PARTITION_TILES_PER_THREAD = 4;

// Sorts

export const SORT_MIN_TILE_RECORDS = 1 << 15;
/** A partition's digit has this share of the bits of its length: 256 buckets of 4,096 records for a million. */
export const SORT_PARTITION_SHARE = 0.4;
/** The widest digit of a partition. More buckets would miss the first-level cache and the TLB. */
export const SORT_PARTITION_BITS = 9;
/** The target of a pass is likely to be in the cache up to the first size, and can be up to the second. */
export const SORT_CLEARED_BYTES = { least: 512 * KIB, most: 12 * 1024 * KIB };
/** A shorter pass stores mostly within the first-level cache, so it never loads its places first. */
export const FETCHING_RECORDS = 1 << 15;
/** A store that misses the first-level cache takes 0.55 to 0.7 ns on Zen 5, which needs no such loads, and 1.4 on a Xeon. */
export const QUICK_STORE_NS = 0.8;
/** A process makes at most this many trials of that, one before each long pass. */
export const STORE_TRIALS = 12;
export const TRIAL_STORES = 1 << 17;
/** Two passes beat a partition while their records fit in the last cache, and few threads would share it. */
export const TWO_PASS_RECORDS = { least: 1 << 17, most: 3 << 19 };
export const TWO_PASS_THREADS = 2;
/** The first of them moves whole records, so it takes a digit whose places all stay in the TLB. */
export const TWO_PASS_LOW_BITS = 9;
/** Of both. The table of the second then fits in the second-level cache. */
export const TWO_PASS_BITS = TWO_PASS_LOW_BITS + 16;

// map

/** Instructions that a share runs, over all its groups. Ten take about a nanosecond. */
export const MAP_SHARE_INSTRUCTIONS = 1 << 18;
/** Longer routines are interpreted, because the time to optimise one grows faster than its length. */
export const MAP_COMPILED_INSTRUCTIONS = 4096;
/** One test for NaN beats making this many results canonical. It doubles the code, so only short routines get it. */
export const MAP_HOPEFUL_NODES = 3;
export const MAP_HOPEFUL_INSTRUCTIONS = 512;
/** A module holds as much memory as this many more instructions. */
export const MAP_MODULE_INSTRUCTIONS = 1024;
/** A machine keeps this many ready, which is about 250 everyday functions. */
export const MAP_CACHED_INSTRUCTIONS = 1 << 18;
/** The interpreter does up to this many groups at once, as long as all its registers take about these bytes. */
export const MAP_BLOCK_GROUPS = 64;
export const MAP_REGISTER_BYTES = 256 * KIB;
