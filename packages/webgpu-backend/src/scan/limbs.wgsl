// Totals that are two's complement integers of LIMBS words, the low one first. Any later word is a set of flags.

alias Total = array<u32, TOTAL_WORDS>;

fn add(a: Total, b: Total) -> Total {
  var sum = Total();
  sum[TOTAL_WORDS - 1u] = a[TOTAL_WORDS - 1u] | b[TOTAL_WORDS - 1u];
  var carry = 0u;
  @unroll for (var k = 0u; k < LIMBS; k++) {
    sum[k] = a[k] + b[k] + carry;
    carry = ((a[k] & b[k]) | ((a[k] | b[k]) & ~sum[k])) >> 31u;
  }
  return sum;
}
