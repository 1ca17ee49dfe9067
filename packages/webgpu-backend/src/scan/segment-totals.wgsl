// Picks each segment's total from the end of its inclusive scan.

fn run(group: u32, t: u32) {
  let segment = group * THREADS + t;
  if segment >= params.segments {
    return;
  }
  let end = min(load_table(segment + 1u), element_count());
  var total = params.identity;
  if load_table(segment) < end {
    total = load_scanned(end - 1u);
  }
  store_totals(segment, total);
}
