// What the three kernels of one sorting pass agree on. A tile is the keys that one workgroup moves, and a span is the
// tiles that one workgroup counts. Twin: passes.ts.
//
// `tile_counts` has, for each tile and digit, the keys in earlier tiles of the same span; then, from `one_digit_at`,
// whether each tile is full of a single digit. `span_counts` has each span's keys; once the spine has run it has
// those of all earlier spans instead, and a last row of totals.

fn digit_of(key: u32) -> u32 {
  return (key >> params.shift) & params.mask;
}

fn tile_count() -> u32 {
  return ceil_div(row_count(), TILE);
}

// With few spans, each moving workgroup adds them up for itself, which saves a dispatch.
fn needs_spine() -> bool {
  return tile_count() > params.max_fused_tiles;
}

fn span_tiles() -> u32 {
  return clamp(ceil_div(tile_count(), select(FEW_SPANS, MANY_SPANS, needs_spine())), 1u, MAX_SPAN_TILES);
}

fn span_count() -> u32 {
  return ceil_div(tile_count(), span_tiles());
}
