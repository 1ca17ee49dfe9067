// Exact integer sums, in one word more than a term has. They are signed if the terms are. See word-sum.wgsl.
#import "./limbs.wgsl"
#import "./one-window.wgsl"
#import "./rounding.wgsl"
#import "./terms.wgsl"

fn begin() -> bool {
  return true;
}

fn lift(term: vec2u) -> Total {
  var total = Total();
  total[0] = low_word(term, params.value_sign);
  total[1] = term.y;
  total[LIMBS - 1u] = fill_of(top_word(term) & params.value_sign);
  return total;
}

fn extended(total: Total) -> vec4u {
  var limbs = vec4u(fill_of(total[LIMBS - 1u] & params.value_sign));
  @unroll for (var k = 0u; k < LIMBS; k++) {
    limbs[k] = total[k];
  }
  return limbs;
}

fn lower(total: Progress) -> vec2u {
  if params.rounds != 0u {
    return round_to_float(extended(total), 0);
  }
  return vec2u(total[0], total[1]);
}

fn fits(total: Total, term: vec2u) -> bool {
  let limbs = extended(total);
  let fill = fill_of(limbs[RESULT_WORDS - 1u] & params.result_sign);
  return limbs[RESULT_WORDS] == fill && limbs.z == fill && limbs.w == fill;
}
