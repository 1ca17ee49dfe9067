fn each(i: u32) {
  store_out(i, unpack_element(load_source(i / PER_WORD), i));
}
