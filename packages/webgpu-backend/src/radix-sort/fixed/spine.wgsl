// Scans one digit's counts over all spans.

#import "../../shared/workgroup-scan.wgsl"
#import "./pass.wgsl"

fn run(digit: u32, t: u32) {
  if !needs_spine() || digit >= RADIX {
    return;
  }
  let spans = span_count();
  var carried = 0u;
  for (var done = 0u; done < spans; done += THREADS * ITEMS) {
    let first = done + t * ITEMS;
    var counts = array<u32, ITEMS>();
    var own = 0u;
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if first + k < spans {
        counts[k] = load_span_counts((first + k) * RADIX + digit);
      }
      own += counts[k];
    }
    let scanned = workgroup_scan(own, t);
    var sum = carried + scanned.before;
    @unroll for (var k = 0u; k < ITEMS; k++) {
      if first + k < spans {
        store_span_counts((first + k) * RADIX + digit, sum);
      }
      sum += counts[k];
    }
    carried += scanned.total;
  }
  if t == 0u {
    store_span_counts(spans * RADIX + digit, carried);
  }
}
