// Exact integer sums in two words, which are signed if the values are. See word-sum.wgsl.
#import "./rounding.wgsl"

alias Total = array<u32, 2>;

fn begin() -> bool {
  return true;
}

// `sign` is the sign bit for a signed type, and zero for an unsigned one.
fn extend(bits: u32, sign: u32) -> Total {
  return Total(bits, u32(i32(bits & sign) >> 31u));
}

fn lift(bits: u32) -> Total {
  return extend(bits, params.value_sign);
}

fn add(a: Total, b: Total) -> Total {
  let low = a[0] + b[0];
  return Total(low, a[1] + b[1] + u32(low < a[0]));
}

fn is_negative(total: Total) -> bool {
  return (total[1] & params.value_sign) != 0u;
}

fn lower(total: Total) -> vec2u {
  if params.rounds != 0u {
    return round_to_float(vec4u(total[0], total[1], vec2u(select(0u, NONE, is_negative(total)))), 0);
  }
  return vec2u(total[0], total[1]);
}

// Whether the result's type holds `start + total`, where `start` is signed if the result is.
fn fits_after(start: Total, total: Total) -> bool {
  let sum = add(start, total);
  // Unless it leaves 64 bits, the sum is below the start exactly when the total is negative.
  let high_falls = (sum[1] ^ params.result_sign) < (start[1] ^ params.result_sign);
  let falls = select(high_falls, sum[0] < start[0], sum[1] == start[1]);
  return falls == is_negative(total) && (RESULT_WORDS == 2u || sum[1] == extend(sum[0], params.result_sign)[1]);
}

fn fits(total: Total, bits: u32) -> bool {
  return fits_after(Total(), total);
}
