// For kernels that move rows of `params.width` words. Neighbouring invocations take neighbouring words, whatever the
// width, so that their reads and writes coalesce.

fn row_of(word: u32) -> u32 {
  if params.width == 1u {
    return word;
  }
  return word / params.width;
}
