// Sizes that the query kernels and their drivers agree on. Both compilers read this file.

/** A lane takes this many neighbouring queries, and then skips those of the other lanes. */
export const QUERY_BLOCK = 64;
/** Nodes and members that a lane visits in one call, at 5 to 100 ns each. */
export const LANE_STEPS = 1 << 15;
/** A search that needs a deeper stack tests every member instead. */
export const STACK_ENTRIES = 256;
/** Room for the fields of a lane, or of a ray. */
export const FIELD_BYTES = 320;

/** Rays that a lane follows at once, so that their cache misses overlap. */
export const LANE_RAYS = 64;
/** A step may write four entries past the top. The odd size keeps rays out of each other's cache sets. */
export const STACK_BYTES = 4 * STACK_ENTRIES + 64;
export const RAY_BYTES = FIELD_BYTES + 2 * STACK_BYTES;
export const RAY_LANE_BYTES = FIELD_BYTES + LANE_RAYS * (8 + RAY_BYTES);

export const WIDE_NODE_BYTES = 128;
/** Nodes that one call of `widenTree` makes, at up to 300 ns each. */
export const WIDENED_NODES = 1 << 13;

/** Pairs that a lane holds between two calls. */
export const LANE_PAIRS = 1 << 13;
export const PAIRS_AT = FIELD_BYTES + 4 * STACK_ENTRIES;
export const PAIR_LANE_BYTES = PAIRS_AT + 8 * LANE_PAIRS;
