// Totals each span into `partials`, after a first entry for what earlier pieces carried over. An entry is a `Total`
// and whether a segment starts in it.
#import "../shared/workgroup-scan.wgsl"
#import "./spans.wgsl"
#import kind

// One past the span's last head, or zero.
var<workgroup> after_last_head: atomic<u32>;

fn store_partial(entry: u32, total: Total, restarts: bool) {
  @unroll for (var k = 0u; k < TOTAL_WORDS; k++) {
    store_partials(entry * (TOTAL_WORDS + 1u) + k, total[k]);
  }
  store_partials(entry * (TOTAL_WORDS + 1u) + TOTAL_WORDS, u32(restarts));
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

fn run(group: u32, t: u32) {
  if !begin() {
    return;
  }
  if group == 0u && t == 0u {
    var carried = Total();
    @unroll for (var k = 0u; k < TOTAL_WORDS; k++) {
      carried[k] = load_carry(k);
    }
    store_partial(0u, carried, false);
  }
  let span = span_of(group);
  if span.start >= span.end {
    return;
  }
  var head = 0u;
  if HAS_heads {
    head = find_last_head(span, t);
  }

  // Backwards, so that the cache ends up holding what the scan reads first.
  var sum = Total();
  const STRIDE = 4u * THREADS * BURST;
  for (var left = ceil_div(span.end - span.start, STRIDE); left > 0u; left--) {
    let first_quad = (span.start + (left - 1u) * STRIDE) / 4u + t;
    var quads = array<vec4u, BURST>();
    @unroll for (var q = 0u; q < BURST; q++) {
      quads[q] = load4_values(min(first_quad + q * THREADS, (span.end - 1u) / 4u));
    }
    @unroll for (var q = 0u; q < BURST; q++) {
      @unroll for (var k = 0u; k < 4u; k++) {
        let i = 4u * (first_quad + q * THREADS) + k;
        if i < span.end && i + 1u >= head {
          sum = add(sum, lift(quads[q][k]));
        }
      }
    }
  }
  let total = workgroup_scan(item_of(sum, false), t).total;
  if t == 0u {
    store_partial(group + 1u, total_of(total), head != 0u);
  }
}
