// A box is six words: either the floats' bits, or their `extremum_key`s, which merge by max and start from zero.

#import "../shared/order.wgsl"

alias Box = array<u32, 6>;

fn keys_of(bits: Box) -> Box {
  var keys = Box();
  @unroll for (var k = 0u; k < 6u; k++) {
    keys[k] = extremum_key(FLOAT_ORDER, k < 3u, bits[k]);
  }
  return keys;
}

fn bits_of(keys: Box) -> Box {
  var bits = Box();
  @unroll for (var k = 0u; k < 6u; k++) {
    bits[k] = extremum_bits(FLOAT_ORDER, k < 3u, keys[k]);
  }
  return bits;
}

fn merge(a: Box, b: Box) -> Box {
  var both = Box();
  @unroll for (var k = 0u; k < 6u; k++) {
    both[k] = max(a[k], b[k]);
  }
  return both;
}
