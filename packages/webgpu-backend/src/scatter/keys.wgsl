// Turns a minimum or maximum into an unsigned maximum of keys, and leaves an OR as it is. A key's high word holds an
// element of up to 32 bits at its top, and only one of 64 bits has a low word.
#import "../shared/numbers.wgsl"

const SIGN_BIT = vec2u(0u, SIGN_32);

// The bits in which a number and its key differ. `params.reversal` is all ones for a minimum.
fn flips_of(is_negative: bool) -> vec2u {
  let sign = select(SIGN_BIT, vec2u(), params.kind == KIND_UNSIGNED);
  return select(sign, vec2u(NONE), params.kind == KIND_FLOAT && is_negative) ^ vec2u(params.reversal);
}

// For floats, `params.identity` is the top word of the infinity that always loses. NaN counts as that.
fn key_of(loaded: vec2u) -> vec2u {
  var bits = vec2u(select(0u, loaded.x, WIDE), loaded.y << params.unused_bits);
  if ORS {
    return bits;
  }
  let identity = vec2u(0u, params.identity);
  if params.kind == KIND_FLOAT && lt_u64(identity & ~SIGN_BIT, bits & ~SIGN_BIT) {
    bits = identity;
  }
  return (bits ^ flips_of(bits.y >= SIGN_32)) & vec2u(select(0u, NONE, WIDE), NONE);
}

// Gives the element as `key_of` takes it.
fn element_of(key: vec2u) -> vec2u {
  let bits = select(key ^ flips_of((key.y ^ params.reversal) < SIGN_32), key, ORS);
  return select(vec2u(bits.y >> params.unused_bits), bits, WIDE);
}
