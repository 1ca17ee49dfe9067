// Numbers that kernels and drivers must agree on. Both compilers read this file.

/** Bits of a kernel's `type` parameter, above the element's size in bytes. */
export const TYPE_BYTES = 15;
export const TYPE_SIGNED = 16;
export const TYPE_FLOAT = 32;
/** Set where an integer sum wraps instead of having to fit. */
export const TYPE_WRAPS = 64;

/** Values of a kernel's `op` parameter. */
export const OP_SUM = 0;
export const OP_MIN = 1;
export const OP_MAX = 2;
export const OP_OR = 3;
export const OP_LAST = 4;
export const OP_FIRST = 5;

/** Values of `sortPhase`'s `phase`. */
export const SORT_RANGE = 0;
export const SORT_SEGMENTS = 1;
export const SORT_MEASURE = 2;
export const SORT_COUNT = 3;
export const SORT_MOVE = 4;
export const SORT_BUCKETS = 5;
export const SORT_COPY = 6;
export const SORT_FILL = 7;

export const SORT_PLAN_BYTES = 128;
/** Room for a `KeyRange`. */
export const SORT_RANGE_BYTES = 64;
/** The most bytes of records that one thread sorts in its workspace. */
export const SORT_WORKSPACE_BYTES = 1 << 20;
/** Keeps buckets of equal size from starting in the same cache sets. */
export const BUCKET_GAP = 64;
/** Addresses this far apart compete for the same cache sets. */
export const PAGE_BYTES = 4096;

/** The state of the hash lanes: 56 rows, each with a word for each of 8 lanes. */
export const LANES_BYTES = 56 * 32;
/** A message costs as much as this many more of its bytes. */
export const MESSAGE_WEIGHT = 64;

export const WORKSPACE_BYTES = 2 * SORT_WORKSPACE_BYTES + (5 << 17);
export const REFIT_ENTRY_BYTES = 48;

// An instruction of `map`'s interpreter is one of these codes, the places of its result and arguments, and its numbers.
/** Its numbers are the vector's four words. */
export const MAP_CONSTANT = 0;
/** Repeats the word of the frame that its number names. */
export const MAP_WORD = 1;
/** Repeats the number of the group. */
export const MAP_GROUP = 2;
/** Its numbers are the word of the frame that holds an array's address, the bytes in a group, and an offset. */
export const MAP_LOAD = 3;
/** The same, and then how many bytes of its argument it stores. */
export const MAP_STORE = 4;
/** The first of the primitives. */
export const MAP_PRIMITIVE = 5;
export const MAP_INSTRUCTION_WORDS = 7;
