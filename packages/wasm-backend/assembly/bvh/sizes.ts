// What the builder's kernels and its driver must agree on. Both compilers read this file.

export const MAX_GROUPS = 2048;
export const SAMPLE_LEVELS = 12;
export const MIN_SAMPLES = 16;
/** A node of the samples' tree, and also a sample: its least and its greatest corner. */
export const RECORD_BYTES = 32;
