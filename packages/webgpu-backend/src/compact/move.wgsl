// Every element writes one slot: a kept one its value, and a dropped one a zero behind all the values.

// For each invocation's elements: which are kept, and how many were kept before them in the tile.
var<workgroup> masks: array<u32, THREADS>;
var<workgroup> starts: array<u32, THREADS>;

fn run(tile: u32, t: u32) {
  if tile >= ceil_div(element_count(), TILE) {
    return;
  }
  let own_mask = kept_mask(tile * TILE + t * ITEMS);
  masks[t] = own_mask;
  starts[t] = workgroup_scan(countOneBits(own_mask), t).before + load_tile_starts(tile);
  workgroupBarrier();

  // Neighbouring invocations now take neighbouring elements, so that reads and writes coalesce.
  let total = load_kept(0u);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let in_tile = k * THREADS + t;
    let i = tile * TILE + in_tile;
    let mask = masks[in_tile / ITEMS];
    let bit = 1u << (in_tile % ITEMS);
    let kept_before = starts[in_tile / ITEMS] + countOneBits(mask & (bit - 1u));
    let kept = (mask & bit) != 0u;
    let slot = select(total + i - kept_before, kept_before, kept);
    @unroll for (var w = 0u; w < VALUE_WORDS; w++) {
      let value = load_values(VALUE_WORDS * min(i, element_count() - 1u) + w);
      if i < element_count() {
        store_out(VALUE_WORDS * slot + w, select(0u, value, kept));
      }
    }
  }
}
