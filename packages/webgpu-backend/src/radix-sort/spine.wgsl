// Scans one digit's counts over all spans.

#import "./pass.wgsl"
#import "./running-sums.wgsl"

var<workgroup> spans_in_pass: u32;

// Each invocation takes a run of rows. The one after the last span gets the total.
fn run(digit: u32, t: u32) {
  if t == 0u {
    spans_in_pass = span_count(load_counts(0u));
  }
  let spans = workgroupUniformLoad(&spans_in_pass);
  if spans == 0u || digit >= RADIX {
    return;
  }
  let rows = spans / THREADS + 1u;
  let end = min(t * rows + rows, spans + 1u);
  var own = 0u;
  for (var span = t * rows; span < min(end, spans); span++) {
    own += load_counts(span_row(span) + digit);
  }
  var sum = sums_before(vec2u(own), t).x;
  for (var span = t * rows; span < end; span++) {
    let count = load_counts(span_row(span) + digit);
    store_counts(span_row(span) + digit, sum);
    sum += count;
  }
}
