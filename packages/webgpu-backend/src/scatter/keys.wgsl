// Turns a minimum or maximum into an unsigned maximum of keys, and leaves an OR as it is. A key's high word holds an
// element of up to 32 bits at its top, and only one of 64 bits has a low word.
#import "../shared/numbers.wgsl"

const SIGN_BIT = vec2u(0u, SIGN_32);

// `params.reversal` is all ones for a minimum, and `params.identity` is the top word of the result for no values.
fn key_of(loaded: vec2u) -> vec2u {
  var bits = vec2u(select(0u, loaded.x, WIDE), loaded.y << params.unused_bits);
  if ORS {
    return bits;
  }
  let is_float = params.kind == KIND_FLOAT;
  if is_float && lt_u64(vec2u(0u, params.identity) & ~SIGN_BIT, bits & ~SIGN_BIT) {
    bits = vec2u(0u, params.identity);
  }
  let flips = select(select(SIGN_BIT, vec2u(), params.kind == 0u), vec2u(NONE), is_float && bits.y >= SIGN_32);
  return (bits ^ flips ^ vec2u(params.reversal)) & vec2u(select(0u, NONE, WIDE), NONE);
}

// Gives the element as `key_of` takes it.
fn element_of(key: vec2u) -> vec2u {
  var bits = key;
  if !ORS {
    bits ^= vec2u(params.reversal);
    bits ^= select(select(SIGN_BIT, vec2u(), params.kind == 0u), vec2u(NONE), params.kind == KIND_FLOAT && bits.y < SIGN_32);
  }
  return select(vec2u(bits.y >> params.unused_bits), bits, WIDE);
}
