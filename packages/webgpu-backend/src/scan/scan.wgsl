// Scans each span, starting from the partials before it. The workgroup after the last span adds up all of them, and
// writes the total; a reduction runs that workgroup alone.
#import "../runtime/raise.wgsl"
#import "../shared/workgroup-scan.wgsl"
#import "./spans.wgsl"
#import "./store-quad.wgsl"
#import kind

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

// One bit for each element from `first` on, set if it is the last of its segment.
fn segment_ends(first: u32, heads: u32, used: u32) -> u32 {
  let before_a_head = (heads >> 1u) | (load_heads(first / 32u + 1u) << (31u - first % 32u));
  return select(0u, before_a_head | ((used + 1u) >> 1u), HAS_heads);
}

fn store_results(quad: u32, totals: array<Total, 4>, end: u32) {
  let results = array(lower(totals[0]), lower(totals[1]), lower(totals[2]), lower(totals[3]));
  if RESULT_WORDS == 1u {
    store_quad(quad, vec4u(results[0].x, results[1].x, results[2].x, results[3].x), end);
  } else {
    store_quad(2u * quad, vec4u(results[0], results[1]), 2u * end);
    store_quad(2u * quad + 1u, vec4u(results[2], results[3]), 2u * end);
  }
}

fn scan_tile(tile: u32, end: u32, quads: array<vec4u, QUADS>, carried: Item, t: u32) -> Item {
  let first = tile + 4u * QUADS * t;
  let heads = load_heads(first / 32u) >> (first % 32u);
  let used = (1u << min(row_count() - min(first, row_count()), 31u)) - 1u;
  let ends = segment_ends(first, heads, used);
  // One bit for each element whose inclusive total is an output. An exclusive scan drops the total of each segment.
  let outputs = used & select(select(~ends, NONE, params.inclusive != 0u), ends, params.only_ends != 0u);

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
  var misfits = 0u;
  @unroll for (var q = 0u; q < QUADS; q++) {
    if params.only_ends == 0u || (outputs >> (4u * q)) != 0u {
      var shown = array<Total, 4>();
      @unroll for (var k = 0u; k < 4u; k++) {
        shown[k] = total_of(sum);
        sum = combine(sum, items[4u * q + k]);
        if params.inclusive != 0u {
          shown[k] = total_of(sum);
        } else if ((heads >> (4u * q + k)) & 1u) != 0u {
          shown[k] = Total();
        }
        misfits |= u32(!fits(total_of(sum), quads[q][k])) << (4u * q + k);
      }
      store_results(first / 4u + q, shown, end);
    }
  }
  if (misfits & outputs) != 0u {
    raise(FAULT_OVERFLOW);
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
    let result = lower(total);
    @unroll for (var k = 0u; k < RESULT_WORDS; k++) {
      store_total(k, result[k]);
    }
    if HAS_total && !fits(total, 0u) {
      raise(FAULT_OVERFLOW);
    }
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
