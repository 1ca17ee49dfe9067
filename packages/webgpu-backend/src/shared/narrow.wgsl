// Reads integers of BITS bits, packed in words.

const PER_WORD = 32u / BITS;

// Element i, widened, from the word that holds it.
fn unpack_element(word: u32, i: u32) -> u32 {
  let raised = word << (32u - BITS - BITS * (i % PER_WORD));
  if SIGNED {
    return u32(i32(raised) >> (32u - BITS));
  }
  return raised >> (32u - BITS);
}
