// Stores the part of a quad that lies before word `end`.
fn store_quad(quad: u32, results: vec4u, end: u32) {
  if 4u * quad + 4u <= end {
    store4_out(quad, results);
  } else {
    @unroll for (var k = 0u; k < 3u; k++) {
      if 4u * quad + k < end {
        store_out(4u * quad + k, results[k]);
      }
    }
  }
}
