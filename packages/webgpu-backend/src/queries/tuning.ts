// No result depends on any of these.
export const TUNING = {
  /** Small workgroups, since one long query holds up its whole group. */
  nativeThreads: 64,
  /** WGSL zeroes a stack before use, so the first try has a short one. A stack holds only nodes whose siblings were met. */
  nativeStack: 24,
  threads: 128,
  /** The depth of the deepest tree that `buildBvh` makes. */
  stack: 64,
  /** Enough workgroups to fill a large GPU, and few enough to cost nothing when they have no work. */
  sweepers: 1024,
};
