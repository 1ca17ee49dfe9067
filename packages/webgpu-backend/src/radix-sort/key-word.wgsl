// Lists one word of each 64-bit key, mapped to an unsigned order, in the order sorted so far.

#import "../shared/each.wgsl"
#import "../shared/order.wgsl"

fn each(i: u32) {
  let source = select(i, load_sorted(i), HAS_sorted);
  var key = load_keys(source);
  let inverted = sign_fill(key.y) & params.float_mask;
  key ^= vec2u(inverted, inverted | params.sign_flip);
  if params.float_mask != 0u {
    // Subtracts 2^52 − 1, as FLOAT_BIAS does for 32 bits.
    key = vec2u(key.x + 1u, key.y - 0x00100000u + u32(key.x == NONE));
  }
  store_words(i, select(key.x, key.y, params.high != 0u));
}
