/** Up to this many keys, one sort of them all is quicker than the three short sorts that chunks need. */
export const MAX_UNCHUNKED_KEYS = 1 << 16;
/** With shorter chunks, the two lists to sort are nearly as long as the input. */
export const MIN_CHUNK = 8;
/** A team's loads of 32-bit keys then cover one whole cache line. */
export const MAX_TEAM = 32;
/** Loads that an invocation has in flight. */
export const CHUNK_ITEMS = 4;
