// Min and max of any 32-bit type. See word-sum.wgsl.
#import "../shared/order.wgsl"

alias Total = array<u32, 1>;

fn begin() -> bool {
  return true;
}

fn lift(bits: u32) -> Total {
  return Total(extremum_key(Order(params.float_mask, params.sign_flip), params.least != 0u, bits));
}

fn add(a: Total, b: Total) -> Total {
  return Total(max(a[0], b[0]));
}

fn lower(total: Total) -> vec2u {
  return vec2u(extremum_bits(Order(params.float_mask, params.sign_flip), params.least != 0u, total[0]), 0u);
}

fn fits(total: Total, bits: u32) -> bool {
  return true;
}
