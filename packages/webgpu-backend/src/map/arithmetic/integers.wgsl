// The integer operations that read the same at both widths. This is a template: see library.ts.
#import "./word64.wgsl"

fn is_zero_N(a: Word) -> bool { return eq_uN(a, Word()); }
fn is_negative_N(a: Word) -> bool { return top_N(a) >= 0x80000000u; }
fn negate_if_N(a: Word, negate: bool) -> Word { return select(a, sub_uN(Word(), a), negate); }
fn abs_iN(a: Word) -> Word { return negate_if_N(a, is_negative_N(a)); }

fn le_uN(a: Word, b: Word) -> bool { return !lt_uN(b, a); }
fn lt_iN(a: Word, b: Word) -> bool { return lt_uN(a ^ SIGN_N, b ^ SIGN_N); }
fn le_iN(a: Word, b: Word) -> bool { return !lt_iN(b, a); }
fn min_uN(a: Word, b: Word) -> Word { return select(b, a, lt_uN(a, b)); }
fn max_uN(a: Word, b: Word) -> Word { return select(a, b, lt_uN(a, b)); }
fn min_iN(a: Word, b: Word) -> Word { return select(b, a, lt_iN(a, b)); }
fn max_iN(a: Word, b: Word) -> Word { return select(a, b, lt_iN(a, b)); }

// All ones if it is negative, and else zero.
fn sign_fill_N(a: Word) -> Word {
  return Word(u32(i32(top_N(a)) >> 31u));
}

fn shr_iN(a: Word, count: u32) -> Word {
  return shr_uN(a ^ sign_fill_N(a), count) ^ sign_fill_N(a);
}

fn div_iN(a: Word, b: Word) -> Word {
  return negate_if_N(div_uN(abs_iN(a), abs_iN(b)), is_negative_N(a ^ b));
}
