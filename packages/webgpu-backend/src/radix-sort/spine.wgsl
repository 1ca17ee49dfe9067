// Scans one digit's counts over all spans.

#import "../shared/workgroup-scan.wgsl"
#import "./pass.wgsl"

var<workgroup> spans_in_pass: u32;

fn run(digit: u32, t: u32) {
  if !needs_spine() || digit >= RADIX {
    return;
  }
  if t == 0u {
    spans_in_pass = span_count(load_counts(0u));
  }
  let spans = workgroupUniformLoad(&spans_in_pass);
  var carried = 0u;
  for (var done = 0u; done < spans; done += THREADS * ITEMS) {
    let first = done + t * ITEMS;
    var counts = array<u32, ITEMS>();
    var own = 0u;
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if first + k < spans {
        counts[k] = load_counts(span_row(first + k) + digit);
      }
      own += counts[k];
    }
    let scanned = workgroup_scan(own, t);
    var sum = carried + scanned.before;
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if first + k < spans {
        store_counts(span_row(first + k) + digit, sum);
      }
      sum += counts[k];
    }
    carried += scanned.total;
  }
  if t == 0u && spans > 0u {
    store_counts(span_row(spans) + digit, carried);
  }
}
