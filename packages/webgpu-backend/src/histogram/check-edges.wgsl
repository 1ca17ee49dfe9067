fn each(bin: u32) {
  let upper = edge(bin + 1u);
  if edge(bin) >= upper || upper > greatest_key(Order(params.float_mask, params.sign_flip)) {
    or_faults(0u, FAULT_EDGES);
  }
}
