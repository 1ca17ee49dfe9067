// Integer sums in one word, which wraps. That is enough to check a scan, where each sum before the last is an output.
//
// Each kind of scan defines `Total`, whose identity is all zeros, and these five functions.
#import "./carry.wgsl"

alias Total = array<u32, 1>;

// Whether this kernel is the one for the data. It runs first.
fn begin() -> bool {
  return true;
}

fn lift(bits: u32) -> Total {
  return Total(bits);
}

fn add(a: Total, b: Total) -> Total {
  return Total(a[0] + b[0]);
}

// The result's words, the low one first.
fn lower(total: Total) -> vec2u {
  return vec2u(total[0], 0u);
}

// Whether the result's type holds `total`, whose last term is `bits`. This kind knows only if it held the total before.
fn fits(total: Total, bits: u32) -> bool {
  return carry_of(total[0], params.result_sign, bits, params.value_sign) == 0u;
}
