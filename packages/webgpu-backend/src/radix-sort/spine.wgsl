// Scans one digit's counts over all spans.

#import "./pass.wgsl"
#import "./running-sums.wgsl"

// Each invocation takes a run of spans.
fn run(digit: u32, t: u32) {
  if !needs_spine() || digit >= RADIX {
    return;
  }
  let spans = span_count(tile_count());
  let rows = ceil_div(spans, THREADS);
  let end = min(t * rows + rows, spans);
  var own = 0u;
  for (var span = t * rows; span < end; span++) {
    own += load_counts(span_row(span) + digit);
  }
  var sum = sums_before(vec2u(own), t).x;
  if t == THREADS - 1u {
    store_counts(span_row(spans) + digit, sum + own);
  }
  for (var span = t * rows; span < end; span++) {
    let count = load_counts(span_row(span) + digit);
    store_counts(span_row(span) + digit, sum);
    sum += count;
  }
}
