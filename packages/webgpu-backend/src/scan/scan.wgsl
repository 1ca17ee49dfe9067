// Scans each span, starting from the partials before it. The workgroup after the last span adds up all of them, and
// writes the total; a reduction runs that workgroup alone.

fn load_partial(entry: u32) -> Item {
  var total = Total();
  @unroll for (var k = 0u; k < TOTAL_WORDS; k++) {
    total[k] = load_partials(entry * (TOTAL_WORDS + 1u) + k);
  }
  return item_of(total, load_partials(entry * (TOTAL_WORDS + 1u) + TOTAL_WORDS) != 0u);
}

fn total_before(spans: u32, t: u32) -> Item {
  const EACH = (MAX_SPANS + THREADS - 1u) / THREADS;
  var sum = Item();
  if t == 0u {
    sum = load_partial(0u);
  }
  for (var i = 0u; i < EACH; i++) {
    if t * EACH + i < spans {
      sum = combine(sum, load_partial(t * EACH + i + 1u));
    }
  }
  return workgroup_scan(sum, t).total;
}

// Each invocation takes QUADS neighbouring quads. What lies past the end only affects results that are not stored.
fn load_tile(tile: u32, end: u32, t: u32) -> array<vec4u, QUADS> {
  var quads = array<vec4u, QUADS>();
  if tile < end {
    @unroll for (var q = 0u; q < QUADS; q++) {
      quads[q] = load4_values(tile / 4u + t * QUADS + q);
    }
  }
  return quads;
}

fn scan_tile(tile: u32, end: u32, quads: array<vec4u, QUADS>, carried: Item, t: u32) -> Item {
  let first_quad = tile / 4u + t * QUADS;
  let heads = load_heads(first_quad / 8u) >> (4u * (first_quad % 8u));
  var items = array<Item, 4u * QUADS>();
  var own = Item();
  @unroll for (var q = 0u; q < QUADS; q++) {
    @unroll for (var k = 0u; k < 4u; k++) {
      items[4u * q + k] = item_of(lift(quads[q][k]), ((heads >> (4u * q + k)) & 1u) != 0u);
      own = combine(own, items[4u * q + k]);
    }
  }

  let scanned = workgroup_scan(own, t);
  var sum = combine(carried, scanned.before);
  @unroll for (var q = 0u; q < QUADS; q++) {
    var results = vec4u();
    @unroll for (var k = 0u; k < 4u; k++) {
      var shown = total_of(sum);
      sum = combine(sum, items[4u * q + k]);
      if INCLUSIVE {
        shown = total_of(sum);
      } else if ((heads >> (4u * q + k)) & 1u) != 0u {
        shown = Total();
      }
      results[k] = lower(shown);
    }
    store_quad(first_quad + q, results, end);
  }
  return combine(carried, scanned.total);
}

fn run(group: u32, t: u32) {
  let spans = span_count();
  let position = select(spans, group, HAS_out);
  if !begin() || position > spans {
    return;
  }
  let span = span_of(position);
  var next = load_tile(span.start, span.end, t);
  var carried = total_before(position, t);
  if position == spans && t == 0u {
    let total = total_of(carried);
    store_total(0u, lower(total));
    @unroll for (var k = 0u; k < TOTAL_WORDS; k++) {
      store_carry(k, total[k]);
    }
  }
  if HAS_out {
    for (var tile = span.start; tile < span.end; tile += TILE) {
      // Asked for early, so that it arrives while this tile is scanned.
      let quads = next;
      next = load_tile(tile + TILE, span.end, t);
      carried = scan_tile(tile, span.end, quads, carried, t);
    }
  }
}
