// Morton codes by integer arithmetic, as `MortonStep` in core defines them.

#import "../shared/each.wgsl"
#import "../shared/order.wgsl"
#import "./box.wgsl"
#import "./geometry.wgsl"

fn exponents(bits: vec3u) -> vec3u {
  return (bits >> vec3u(23u)) & vec3u(255u);
}

fn greatest_of(v: vec3u) -> u32 {
  return max(v.x, max(v.y, v.z));
}

// Two's complement, so that differences come out right as unsigned numbers.
fn to_fixed(bits: vec3u, top_exponent: u32) -> vec3u {
  let exponent = exponents(bits);
  let mantissa = (bits & vec3u(0x7fffffu)) | (min(exponent, vec3u(1u)) << vec3u(23u));
  let magnitude = (mantissa << vec3u(6u)) >> min(top_exponent - max(exponent, vec3u(1u)), vec3u(31u));
  return select(magnitude, vec3u() - magnitude, bits >= vec3u(SIGN));
}

fn finite_or(bits: vec3u, fallback: vec3u) -> vec3u {
  return select(bits, fallback, exponents(bits) == vec3u(255u));
}

// Puts two zeros after each of ten bits.
fn spread(cells: vec3u) -> vec3u {
  var v = (cells | (cells << vec3u(16u))) & vec3u(0x030000ffu);
  v = (v | (v << vec3u(8u))) & vec3u(0x0300f00fu);
  v = (v | (v << vec3u(4u))) & vec3u(0x030c30c3u);
  return (v | (v << vec3u(2u))) & vec3u(0x09249249u);
}

fn each(primitive: u32) {
  var keys = Box();
  @unroll for (var k = 0u; k < 6u; k++) {
    keys[k] = load_unchecked_bounds(k);
  }
  let bounds = bits_of(keys);
  let lo = finite_or(vec3u(bounds[0], bounds[1], bounds[2]), vec3u());
  let hi = finite_or(vec3u(bounds[3], bounds[4], bounds[5]), vec3u());
  let top = max(1u, greatest_of(max(exponents(lo), exponents(hi))));
  let origin = 2u * to_fixed(lo, top);
  let cell_size = greatest_of(2u * to_fixed(hi, top) - origin) / 1024u + 1u;

  let box = primitives_box(primitive, 1u);
  let low = to_fixed(finite_or(vec3u(box[0], box[1], box[2]), lo), top);
  let high = to_fixed(finite_or(vec3u(box[3], box[4], box[5]), lo), top);
  let bits = spread((low + high - origin) / cell_size);
  store_codes(primitive, (bits.x << 2u) | (bits.y << 1u) | bits.z);
}
