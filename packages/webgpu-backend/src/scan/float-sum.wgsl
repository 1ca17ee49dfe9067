// Exact sums of finite f32 whose exponents are close, in three words that count the data's least bit. See word-sum.wgsl.
#import "./fixed-point.wgsl"
#import "./one-window.wgsl"

// The place that the lowest bit stands for.
var<private> unit = 0u;

fn begin() -> bool {
  unit = least_place();
  return is_narrow();
}

fn lift(term: vec2u) -> Total {
  return shifted_term(term, place_of(size_of(term)) - unit);
}

fn lower(total: Progress) -> vec2u {
  return round_to_float(vec4u(0u, total[0], total[1], total[2]), i32(unit) + LEAST_EXPONENT - 32);
}
