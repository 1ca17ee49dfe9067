#import "../shared/sort-key.wgsl"

fn key_at(position: u32) -> vec2u {
  return sort_key(vec2u(load_keys(position)));
}

// `out` is u64 for 64-bit keys, and otherwise u32.
fn store_key(i: u32, key: vec2u) {
  if WIDE {
    store_word_out(2u * i, key.x);
  }
  store_word_out(select(i, 2u * i + 1u, WIDE), key.y);
}
