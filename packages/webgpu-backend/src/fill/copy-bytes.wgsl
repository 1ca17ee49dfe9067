// Copies bytes that start `params.skew` bytes into the first word of `out`, and keeps the bytes around them.

fn each(i: u32) {
  let shift = 8u * params.skew;
  var word = load_source(i) << shift;
  if i > 0u && shift > 0u {
    word |= load_source(i - 1u) >> (32u - shift);
  }
  var mask = select(NONE, NONE << shift, i == 0u);
  if i + 1u == params.capacity {
    mask &= NONE >> (8u * params.spare_bytes);
  }
  store_out(i, (word & mask) | (load_out(i) & ~mask));
}
