fn each(hit: u32) {
  if load_sources(hit) == NONE {
    or_faults(0u, FAULT_MATCH);
  }
}
