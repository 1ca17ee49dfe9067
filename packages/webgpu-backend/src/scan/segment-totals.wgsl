// Picks each segment's total from the end of its inclusive scan, a word or a narrow element at a time.
#import "../runtime/raise.wgsl"
#import "../shared/search.wgsl"

// The scan's overflow names a row, and this step's must name that row's segment.
fn name_segment() {
  let fault = load_faults(0u);
  if fault > FAULT_OVERFLOW && fault <= FAULT_OVERFLOW + FAULT_ROWS {
    let segment = entries_up_to(~fault & FAULT_ROWS, params.words / params.result_words) - 1u;
    store_faults(0u, fault_at(FAULT_OVERFLOW, segment));
  }
}

fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i >= params.words {
    return;
  }
  if i == 0u && params.raises != 0u {
    name_segment();
  }
  let segment = i / params.result_words;
  let word = i % params.result_words;
  let end = min(load_table(segment + 1u), row_count());
  var total = select(params.identity_low, params.identity_top, word + 1u == params.result_words);
  if load_table(segment) < end {
    total = load_scanned((end - 1u) * params.result_words + word);
  }
  store_totals(i, total >> (32u - 32u / PER_WORD_totals));
}
