// Where things are in a slot of a table of totals. Both compilers read this file.

/** Keys of the least and the greatest value, the number of rows, and then the digits of the sum. Each has 8 bytes. */
export const SLOT_LEAST = 0;
export const SLOT_GREATEST = 8;
export const SLOT_SIZE = 16;
export const SLOT_DIGITS = 24;

/** Rows that are left out go to this many slots after the last, so that neighbours do not wait for each other. */
export const SPARE_SLOTS = 4;
export const WIDE_DIGIT_BITS = 30;

/** A pair of doubles takes up to 2 to this power of floats. Each bit more costs their window two exponents. */
export const PAIRED_SHARE_BITS = 17;
/** The bits of a float's high part, and of both. The low part is at most half a unit of the high one, which gains a bit. */
export const HIGH_PART_BITS = 53 - PAIRED_SHARE_BITS;
export const PAIR_BITS = 2 * HIGH_PART_BITS + 1;
