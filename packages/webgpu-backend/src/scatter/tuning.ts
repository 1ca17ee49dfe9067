// The tile sizes and crossovers of scatter and reduceByKey. They were measured on an H200.

export const SCATTER = {
  /** Rows that an invocation loads at once. Where it loads values too, more would only compile slower. */
  items: 4,
  positionItems: 8,
  /** Each workgroup sends its busy slots once more. With twice as many, skewed indices take a tenth longer. */
  maxGroups: 528,
  /** 8 KiB, which leaves room for a full set of workgroups. */
  hotLines: 1024,
  /** Between these numbers of slots, more lines often hold the whole table, which is worth fewer workgroups. */
  moreLinesFrom: 512,
  moreLinesUpTo: 8192,
  /** A window of 16 MiB stays in a large GPU's cache, which halves the time of the atomics. */
  windowSlots: 1 << 22,
  maxWindows: 8,
  /** Float sums that need more words for each slot than this are made a part of the window at a time. */
  floatWords: 6,
  /** What a device with default limits can bind. */
  maxTableWords: 1 << 25,
  /** With this many values for each slot, most lose, and reading the slot first is cheaper than an atomic. */
  looksFirstFrom: 16,
};
