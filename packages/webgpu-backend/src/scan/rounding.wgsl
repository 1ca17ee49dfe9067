// Rounds a two's complement integer of LIMBS words to a float of RESULT_WORDS words: to nearest, ties to even.

const INFINITY = 0x7f800000u;

// `window` is the magnitude's top 32 bits, the first of which stands for 2^(position − 149).
fn round_to_f32(window: u32, inexact: bool, position: u32) -> u32 {
  let mantissa = window >> 8u;
  let round_up = u32(((window & 255u) | u32(inexact) | (mantissa & 1u)) > 128u);
  let normal = min(((position - 23u) << 23u) + mantissa + round_up, INFINITY);
  return select(normal, window >> (31u - position), position < 23u);
}

// The same from the top 64 bits. No sum is large or small enough to leave the normal doubles.
fn round_to_f64(window: u32, next: u32, inexact: bool, position: u32) -> vec2u {
  let low = (window << 21u) | (next >> 11u);
  let rounded = low + u32(((next & 2047u) | u32(inexact) | (low & 1u)) > 1024u);
  // The mantissa's leading one adds the last 1 of the exponent's bias.
  let exponent = position + 1022u - 149u;
  return vec2u(rounded, (exponent << 20u) + (window >> 11u) + u32(rounded < low));
}

// The integer's lowest bit stands for 2^(unit − 149).
fn round_to_float(total: Total, negative: bool, unit: u32) -> vec2u {
  let sign = select(0u, NONE, negative);

  // The magnitude's highest limb that is not zero, the two below it, and all the lower ones ORed together.
  var top = vec4u();
  var top_bit = 0u;
  var latest = vec4u();
  @unroll for (var k = 0u; k < LIMBS; k++) {
    let older = latest.z | latest.w;
    // Negation carries into a limb only while all below it are zero.
    let limb = (total[k] ^ sign) - select(0u, sign, (latest.x | latest.y | older) == 0u);
    latest = vec4u(limb, latest.xy, older);
    if limb != 0u {
      top = latest;
      top_bit = 32u * k;
    }
  }

  let leading = firstLeadingBit(top.x | 1u);
  let windows = (top.xyz << vec3u(31u - leading)) | vec3u((top.yz >> vec2u(1u)) >> vec2u(leading), 0u);
  let position = top_bit + leading + unit;
  var words = vec2u();
  if RESULT_WORDS == 1u {
    let inexact = ((top.y << (31u - leading)) | top.z | top.w) != 0u;
    words.x = round_to_f32(windows.x, inexact, position) | (sign << 31u);
  } else {
    words = round_to_f64(windows.x, windows.y, (windows.z | top.w) != 0u, position) | vec2u(0u, sign << 31u);
  }
  return select(words, vec2u(), top.x == 0u);
}
