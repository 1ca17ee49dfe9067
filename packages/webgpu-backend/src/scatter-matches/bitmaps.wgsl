#import "../shared/each.wgsl"

fn each(word: u32) {
  let rule = word / 8u;
  let first = 32u * (word % 8u);
  var bits = 0u;
  for (var string = first; string < min(first + 32u, params.max_strings); string++) {
    bits |= min(load_counts(rule * params.max_strings + string), 1u) << (string % 32u);
  }
  store_bitmaps(word, bits);
}
