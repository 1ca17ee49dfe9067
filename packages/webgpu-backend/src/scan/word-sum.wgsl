// Integer sums in one word, which wraps. That is enough to check a scan, where each sum before the last is an output.
//
// Each kind of scan defines `Total`, whose identity is all zeros, these five functions, and those of one-window.wgsl.
#import "./one-window.wgsl"
#import "./terms.wgsl"

alias Total = array<u32, 1>;

// Whether this kernel is the one for the data. It runs first.
fn begin() -> bool {
  return true;
}

fn lift(term: vec2u) -> Total {
  return Total(low_word(term, params.value_sign));
}

fn add(a: Total, b: Total) -> Total {
  return Total(a[0] + b[0]);
}

// The result's words, laid out as a term's are.
fn lower(total: Progress) -> vec2u {
  return vec2u(total[0], 0u);
}

// Whether the result's type holds `total`, which ends with `term`. This kind knows only if it held the total before:
// adding a word carries exactly when that word is negative, unless the sum has left its range.
fn fits(total: Total, term: vec2u) -> bool {
  let word = low_word(term, params.value_sign);
  return ((total[0] ^ params.result_sign) < word) == ((word & params.value_sign) != 0u);
}
