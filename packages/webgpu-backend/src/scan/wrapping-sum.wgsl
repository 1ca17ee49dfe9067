// Each kind of scan defines `Total`, whose identity is all zeros, and these four functions.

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

fn lower(total: Total) -> u32 {
  return total[0];
}
