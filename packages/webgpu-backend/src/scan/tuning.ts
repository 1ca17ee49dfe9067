// The sizes of scans and reductions that are the same on every device. None of them changes a result.

/** Enough workgroups to fill a large GPU, and few enough that even kernels with many registers all run at once. */
export const MAX_SPANS = 512;
/** Loads that a reduction has under way at once, which hides their latency. */
export const BURST_QUADS = 4;
/** Two quads for each invocation halve the costly workgroup scans of exact sums. */
export const NARROW_FLOAT_QUADS = 2;
