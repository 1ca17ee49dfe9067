fn each(i: u32) {
  let index = load_indices(i);
  let found = index < params.length;
  if !found && index != NONE {
    or_faults(0u, FAULT_INDEX);
  }
  @unroll for (var w = 0u; w < VALUE_WORDS; w++) {
    store_out(VALUE_WORDS * i + w, select(0u, load_values(VALUE_WORDS * select(0u, index, found) + w), found));
  }
}
