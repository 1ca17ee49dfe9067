// Picks each segment's total from the end of its inclusive scan, a word at a time.

fn run(group: u32, t: u32) {
  let word = group * THREADS + t;
  if word >= params.words {
    return;
  }
  let segment = word / params.result_words;
  let end = min(load_table(segment + 1u), row_count());
  var total = params.identity;
  if load_table(segment) < end {
    total = load_scanned((end - 1u) * params.result_words + word % params.result_words);
  }
  store_totals(word, total);
}
