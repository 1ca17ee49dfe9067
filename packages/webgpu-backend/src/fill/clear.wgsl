// Zeroes `out`, and the one word `also` if there is one.

#import "../shared/each.wgsl"

fn each(i: u32) {
  store_word_out(i, 0u);
  if i == 0u {
    store_also(0u, 0u);
  }
}
