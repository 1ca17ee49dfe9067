// No result depends on any of these.
export const TUNING = {
  /** WGSL zeroes a stack before use, so the first try has a short one. A stack holds only nodes whose siblings were met. */
  nativeStack: 24,
  /** Small workgroups, since one long query holds up its whole group. */
  threads: 128,
  /** The depth of the deepest tree that `buildBvh` makes. */
  stack: 64,
  /** Enough workgroups to fill a large GPU, and few enough to cost nothing when they have no work. */
  sweepers: 1024,
};
