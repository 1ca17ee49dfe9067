// Scans each span, starting from the partials before it. The workgroup after the last span adds up all of them, and
// writes the total; a reduction runs that workgroup alone.
#import "../runtime/raise.wgsl"
#import "../shared/workgroup-scan.wgsl"
#import "./partials.wgsl"
#import "./spans.wgsl"
#import "./store-quad.wgsl"
#import kind

// The total before the next tile. With one window every invocation has it, which is quicker. With several, only the
// first one does, in workgroup memory.
var<private> carried: Item;
var<workgroup> carried_by_window: array<Item, WINDOWS>;

fn carried_into(window: u32) -> Item {
  if WINDOWS == 1u {
    return carried;
  }
  return carried_by_window[window];
}

fn carry_on(window: u32, total: Item, t: u32) {
  if WINDOWS == 1u {
    carried = total;
  } else if t == 0u {
    carried_by_window[window] = total;
  }
}

// Gives the total before this invocation's items, and carries the tile's on.
fn scan_after_carried(own: Item, window: u32, t: u32) -> Item {
  if WINDOWS == 1u {
    let scanned = workgroup_scan(own, t);
    let before = combine(carried, scanned.before);
    carried = combine(carried, scanned.total);
    return before;
  }
  var start = Item();
  if t == 0u {
    start = carried_by_window[window];
  }
  let scanned = workgroup_scan(combine(start, own), t);
  carry_on(window, scanned.total, t);
  return combine(start, scanned.before);
}

fn load_partial(entry: u32, window: u32) -> Item {
  let at = partial_at(entry, window);
  var total = Total();
  @unroll for (var k = 0u; k < TOTAL_WORDS; k++) {
    total[k] = load_partials(at + k);
  }
  return item_of(total, load_partials(at + TOTAL_WORDS) != 0u);
}

fn total_before(spans: u32, window: u32, t: u32) -> Item {
  const EACH = (MAX_SPANS + THREADS - 1u) / THREADS;
  var sum = Item();
  if t == 0u {
    sum = load_partial(0u, window);
  }
  for (var i = 0u; i < EACH; i++) {
    if t * EACH + i < spans {
      sum = combine(sum, load_partial(t * EACH + i + 1u, window));
    }
  }
  return workgroup_scan(sum, t).total;
}

// Each invocation takes QUADS neighbouring quads. What lies past the end only affects results that are not stored.
fn load_tile(tile: u32, end: u32, t: u32) -> array<Quad, QUADS> {
  var quads = array<Quad, QUADS>();
  if tile < end {
    @unroll for (var q = 0u; q < QUADS; q++) {
      quads[q] = load_quad(tile / 4u + t * QUADS + q);
    }
  }
  return quads;
}

// One bit for each element from `first` on, set if it is the last of its segment.
fn segment_ends(first: u32, heads: u32, used: u32) -> u32 {
  let before_a_head = (heads >> 1u) | (load_heads(first / 32u + 1u) << (31u - first % 32u));
  return select(0u, before_a_head | ((used + 1u) >> 1u), HAS_heads);
}

// The progress of a quad's results. A kind with several windows scans one quad at a time.
struct Results {
  x: Progress,
  y: Progress,
  z: Progress,
  w: Progress,
}

fn store_results(quad: u32, results: Results, end: u32) {
  let x = lower(results.x);
  let y = lower(results.y);
  let z = lower(results.z);
  let w = lower(results.w);
  if RESULT_WORDS == 1u {
    store_quad(quad, vec4u(x.x, y.x, z.x, w.x), end);
  } else {
    store_quad(2u * quad, vec4u(x, y), 2u * end);
    store_quad(2u * quad + 1u, vec4u(z, w), 2u * end);
  }
}

fn item_at(quad: Quad, lane: u32, heads: u32) -> Item {
  return item_of(lift(term_of(quad, lane)), ((heads >> lane) & 1u) != 0u);
}

fn scan_tile(tile: u32, end: u32, quads: array<Quad, QUADS>, t: u32) {
  let first = tile + 4u * QUADS * t;
  let heads = load_heads(first / 32u) >> (first % 32u);
  let used = (1u << min(row_count() - min(first, row_count()), 31u)) - 1u;
  let ends = segment_ends(first, heads, used);
  // One bit for each element whose inclusive total is an output. An exclusive scan drops the total of each segment.
  let outputs = used & select(select(~ends, NONE, params.inclusive != 0u), ends, params.only_ends != 0u);

  var results = Results();
  var misfits = 0u;
  for (var window = 0u; ; window++) {
    enter(window);
    var own = Item();
    @unroll for (var q = 0u; q < QUADS; q++) {
      @unroll for (var k = 0u; k < 4u; k++) {
        own = combine(own, item_at(quads[q], k, heads >> (4u * q)));
      }
    }
    var sum = scan_after_carried(own, window, t);
    @unroll for (var q = 0u; q < QUADS; q++) {
      if params.only_ends == 0u || (outputs >> (4u * q)) != 0u {
        @unroll for (var k = 0u; k < 4u; k++) {
          var shown = total_of(sum);
          sum = combine(sum, item_at(quads[q], k, heads >> (4u * q)));
          if params.inclusive != 0u {
            shown = total_of(sum);
          } else if ((heads >> (4u * q + k)) & 1u) != 0u {
            shown = Total();
          }
          // Four turns bring each result back to its place.
          results = Results(results.y, results.z, results.w, advance(results.x, shown));
          misfits |= u32(!fits(total_of(sum), term_of(quads[q], k))) << (4u * q + k);
        }
        if is_last(window) {
          store_results(first / 4u + q, results, end);
        }
      }
    }
    if is_last(window) {
      break;
    }
  }
  if (misfits & outputs) != 0u {
    raise(fault_at(FAULT_OVERFLOW, first + firstTrailingBit(misfits & outputs) + 1u - params.inclusive));
  }
}

fn store_total_and_carry() {
  var progress = Progress();
  for (var window = 0u; ; window++) {
    let carried_at = enter(window) * TOTAL_WORDS;
    let total = total_of(carried_into(window));
    progress = advance(progress, total);
    @unroll for (var k = 0u; k < TOTAL_WORDS; k++) {
      store_carry(carried_at + k, total[k]);
    }
    if HAS_total && !fits(total, vec2u()) {
      raise(fault_at(FAULT_OVERFLOW, params.total_follows * row_count()));
    }
    if is_last(window) {
      break;
    }
  }
  let result = lower(progress);
  @unroll for (var k = 0u; k < RESULT_WORDS; k++) {
    store_total(k, result[k] >> (32u - 32u / PER_WORD_total));
  }
}

fn run(group: u32, t: u32) {
  let spans = span_count();
  let position = select(spans, group, HAS_out);
  if !begin() || position > spans {
    return;
  }
  let span = span_of(position);
  var next = load_tile(span.start, span.end, t);
  for (var window = 0u; ; window++) {
    carry_on(window, total_before(position, window, t), t);
    if is_last(window) {
      break;
    }
  }
  if position == spans && t == 0u {
    store_total_and_carry();
  }
  if HAS_out {
    for (var tile = span.start; tile < span.end; tile += TILE) {
      // Asked for early, so that it arrives while this tile is scanned.
      let quads = next;
      next = load_tile(tile + TILE, span.end, t);
      scan_tile(tile, span.end, quads, t);
    }
  }
}
