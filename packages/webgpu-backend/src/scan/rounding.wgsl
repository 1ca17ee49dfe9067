// Rounds a two's complement integer to a float of RESULT_WORDS words: to nearest, ties to even.

// All ones if the top bit is set, else zero.
fn fill_of(word: u32) -> u32 {
  return u32(i32(word) >> 31u);
}

// `window` is the magnitude's top 32 bits, the first of which stands for 2^exponent.
fn round_to_f32(window: u32, inexact: bool, exponent: i32) -> u32 {
  let subnormal_shift = u32(clamp(-126 - exponent, 0, 31));
  let kept = window >> subnormal_shift;
  let is_sticky = inexact || (kept << subnormal_shift) != window;
  let significand = kept >> 8u;
  let round_up = u32(((kept & 255u) | u32(is_sticky) | (significand & 1u)) > 128u);
  // The significand's leading one adds the last 1 of the exponent's bias.
  return min((u32(clamp(exponent + 126, 0, 255)) << 23u) + significand + round_up, 0x7f800000u);
}

// The same from the top 64 bits.
fn round_to_f64(window: u32, next: u32, inexact: bool, exponent: i32) -> vec2u {
  let low = (window << 21u) | (next >> 11u);
  let high = window >> 11u;
  if exponent > 1023 {
    return vec2u(0u, 0x7ff00000u);
  }
  if exponent < -1022 {
    // No term has a bit below the least subnormal, so this is exact.
    let shift = u32(-1022 - exponent);
    let shifted = vec2u(low, high) >> vec2u(shift % 32u);
    return select(vec2u(shifted.x | (high << (32u - shift)), shifted.y), vec2u(shifted.y, 0u), shift >= 32u);
  }
  let rounded = low + u32(((next & 2047u) | u32(inexact) | (low & 1u)) > 1024u);
  return vec2u(rounded, (u32(exponent + 1022) << 20u) + high + u32(rounded < low));
}

// The low limb is first, and its lowest bit stands for 2^unit.
fn round_to_float(limbs: vec4u, unit: i32) -> vec2u {
  let sign = fill_of(limbs.w);

  // The magnitude's highest limb that is not zero, the two below it, and all the lower ones ORed together.
  var top = vec4u();
  var top_bit = 0u;
  var latest = vec4u();
  @unroll for (var k = 0u; k < 4u; k++) {
    let older = latest.z | latest.w;
    // Negation carries into a limb only while all below it are zero.
    let limb = (limbs[k] ^ sign) - select(0u, sign, (latest.x | latest.y | older) == 0u);
    latest = vec4u(limb, latest.xy, older);
    if limb != 0u {
      top = latest;
      top_bit = 32u * k;
    }
  }

  let leading = firstLeadingBit(top.x | 1u);
  let windows = (top.xyz << vec3u(31u - leading)) | vec3u((top.yz >> vec2u(1u)) >> vec2u(leading), 0u);
  let exponent = i32(top_bit + leading) + unit;
  var words = vec2u();
  if RESULT_WORDS == 1u {
    let inexact = ((top.y << (31u - leading)) | top.z | top.w) != 0u;
    words.x = round_to_f32(windows.x, inexact, exponent) | (sign << 31u);
  } else {
    words = round_to_f64(windows.x, windows.y, (windows.z | top.w) != 0u, exponent) | vec2u(0u, sign << 31u);
  }
  return select(words, vec2u(), top.x == 0u);
}
