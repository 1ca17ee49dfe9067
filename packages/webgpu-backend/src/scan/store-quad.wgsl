// Stores the part of a quad that lies before element `end`. A narrow result is at the top of its word.
fn store_quad(quad: u32, results: vec4u, end: u32) {
  if PER_WORD_out == 1u && 4u * quad + 4u <= end {
    store4_out(quad, results);
  } else {
    @unroll for (var k = 0u; k < 4u; k++) {
      if 4u * quad + k < end {
        store_out(4u * quad + k, results[k] >> (32u - 32u / PER_WORD_out));
      }
    }
  }
}
