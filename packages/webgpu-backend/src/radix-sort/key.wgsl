// A key of 32 or 64 bits, low word first. The high word of a 32-bit key means nothing, and compiles away.

#import "../shared/bits.wgsl"
#import "../shared/order.wgsl"

alias Key = vec2u;

const WIDE = KEY_WORDS == 2u;
// 2^52 − 1, which does for 64 bits what FLOAT_BIAS does for 32.
const WIDE_FLOAT_BIAS = Key(NONE, 0x000fffffu);

fn is_less(a: Key, b: Key) -> bool {
  return select(a.x < b.x, a.y < b.y, WIDE & (a.y != b.y));
}

fn minus(a: Key, b: Key) -> Key {
  return a - b - Key(0u, u32(a.x < b.x));
}

// The 32 bits from this one up.
fn bits_from(key: Key, shift: u32) -> u32 {
  if !WIDE {
    return key.x >> shift;
  }
  return select((key.x >> shift) | ((key.y << 1u) << (31u - shift)), key.y >> shift, shift >= 32u);
}

fn bit_length(key: Key) -> u32 {
  return select(32u - leading_zeros(key.x), 64u - leading_zeros(key.y), WIDE && key.y != 0u);
}

// Without the bits that the sort is told to ignore.
fn compared(key: Key) -> Key {
  return key & Key(params.compared, params.compared_high);
}

// Keys are mapped to an unsigned order as they leave the input, and back as they reach the output for good.
fn ordered_key(bits: Key) -> Key {
  if !WIDE {
    return Key(ordered(Order(params.float_mask, params.sign_flip), bits.x) ^ params.reverse);
  }
  let inverted = sign_fill(bits.y) & params.float_mask;
  let flipped = bits ^ Key(inverted, inverted | params.sign_flip);
  return minus(flipped, WIDE_FLOAT_BIAS & Key(params.float_mask)) ^ Key(params.reverse);
}

fn original_bits(key: Key) -> Key {
  if !WIDE {
    return Key(unordered(Order(params.float_mask, params.sign_flip), key.x ^ params.reverse));
  }
  let flipped = minus(key ^ Key(params.reverse), minus(Key(), WIDE_FLOAT_BIAS) & Key(params.float_mask));
  let inverted = sign_fill(~flipped.y) & params.float_mask;
  return flipped ^ Key(inverted, inverted | params.sign_flip);
}

// `Key()` takes either a word or a pair.
fn load_key(i: u32) -> Key {
  return Key(load_keys(i));
}

fn key_in_range(i: u32) -> Key {
  return Key(load_unchecked_word_keys(KEY_WORDS * i), load_unchecked_word_keys(KEY_WORDS * i + KEY_WORDS - 1u));
}

fn key_at(i: u32) -> Key {
  return select(load_key(i), ordered_key(load_key(i)), params.maps_in != 0u);
}

fn store_key(i: u32, key: Key) {
  @unroll for (var word = 0u; word < KEY_WORDS; word++) {
    store_word_keys_out(KEY_WORDS * i + word, key[word]);
  }
}
