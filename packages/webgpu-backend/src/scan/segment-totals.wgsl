// Picks each segment's total from the end of its inclusive scan, a word or a narrow element at a time.

fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i >= params.words {
    return;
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
