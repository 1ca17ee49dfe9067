// Copies bytes to `out`, where they start `params.skew` bytes into the first word. The bytes around them are kept.

fn copy_word(i: u32, end_byte: u32) {
  let shift = 8u * params.skew;
  var word = load_word_source(i) << shift;
  if shift > 0u {
    word |= load_word_source(i - 1u) >> (32u - shift);
  }
  let spare_bytes = 4u - min(end_byte - 4u * i, 4u);
  let mask = select(NONE, NONE << shift, i == 0u) & (NONE >> (8u * spare_bytes));
  if mask != NONE {
    word = (word & mask) | (load_word_out(i) & ~mask);
  }
  store_word_out(i, word);
}

fn run(group: u32, t: u32) {
  let end_byte = params.skew + row_count() * params.row_bytes;
  for (var k = 0u; k < ITEMS; k++) {
    let i = (group * ITEMS + k) * THREADS + t;
    if i < ceil_div(end_byte, 4u) {
      copy_word(i, end_byte);
    }
  }
}
