// Dawn turns `countTrailingZeros` and its relatives into long ladders of comparisons. These are a few instructions.

fn trailing_zeros(bits: u32) -> u32 {
  return countOneBits(~bits & (bits - 1u));
}

fn leading_zeros(bits: u32) -> u32 {
  return trailing_zeros(reverseBits(bits));
}
