// Totals each span into `partials`.
#import "../shared/workgroup-scan.wgsl"
#import "./partials.wgsl"
#import "./spans.wgsl"
#import kind

// One past the span's last head, or zero.
var<workgroup> after_last_head: atomic<u32>;

fn store_partial(entry: u32, window: u32, total: Total, restarts: bool) {
  let at = partial_at(entry, window);
  @unroll for (var k = 0u; k < TOTAL_WORDS; k++) {
    store_partials(at + k, total[k]);
  }
  store_partials(at + TOTAL_WORDS, u32(restarts));
}

fn find_last_head(span: Span, t: u32) -> u32 {
  var found = 0u;
  for (var word = span.start / 32u + t; 32u * word < span.end; word += THREADS) {
    let heads = load_heads(word);
    found = select(found, 32u * word + firstLeadingBit(heads) + 1u, heads != 0u);
  }
  atomicMax(&after_last_head, found);
  workgroupBarrier();
  return atomicLoad(&after_last_head);
}

// This invocation's share of the span, from its last head on. Backwards, so that the cache ends up holding what the
// scan reads first.
fn share_of(span: Span, head: u32, t: u32) -> Total {
  var sum = Total();
  const STRIDE = 4u * THREADS * BURST;
  // The last word of heads can hold some that lie past the count.
  let start = select(span.start, min(head - 1u, span.end), head != 0u);
  for (var left = ceil_div(span.end - span.start, STRIDE); left > (start - span.start) / STRIDE; left--) {
    let first_quad = (span.start + (left - 1u) * STRIDE) / 4u + t;
    var quads = array<Quad, BURST>();
    @unroll for (var q = 0u; q < BURST; q++) {
      quads[q] = load_quad(min(max(first_quad + q * THREADS, start / 4u), (span.end - 1u) / 4u));
    }
    @unroll for (var q = 0u; q < BURST; q++) {
      @unroll for (var k = 0u; k < 4u; k++) {
        let i = 4u * (first_quad + q * THREADS) + k;
        if i < span.end && i >= start {
          sum = add(sum, lift(term_of(quads[q], k)));
        }
      }
    }
  }
  return sum;
}

fn run(group: u32, t: u32) {
  if !begin() || group >= max(1u, span_count()) {
    return;
  }
  let span = span_of(group);
  var head = 0u;
  if HAS_heads {
    head = find_last_head(span, t);
  }
  for (var window = 0u; ; window++) {
    let carried_at = enter(window) * TOTAL_WORDS;
    if group == 0u && t == 0u {
      var carried = Total();
      @unroll for (var k = 0u; k < TOTAL_WORDS; k++) {
        carried[k] = load_carry(carried_at + k);
      }
      store_partial(0u, window, carried, false);
    }
    let total = workgroup_scan(item_of(share_of(span, head, t), false), t).total;
    if t == 0u && span.start < span.end {
      store_partial(group + 1u, window, total_of(total), head != 0u);
    }
    if is_last(window) {
      break;
    }
  }
}
