// By how many times 2^32 a sum wrapped when `term` was added to it: 0, 1 or −1. Each sign is the sign bit for a signed
// type, and zero for an unsigned one.
fn carry_of(sum: u32, sum_sign: u32, term: u32, term_sign: u32) -> u32 {
  return u32((sum ^ sum_sign) < term) - ((term & term_sign) >> 31u);
}
