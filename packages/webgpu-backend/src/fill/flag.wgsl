fn run(group: u32, t: u32) {
  let word = load_source(0u);
  if word != 0u {
    store_out(0u, load_out(0u) | select(params.bits, word, params.bits == 0u));
  }
}
