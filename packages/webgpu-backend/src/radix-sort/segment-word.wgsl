// Lists each element's segment, in the order sorted so far.

fn each(i: u32) {
  store_words(i, entries_up_to(load_sorted(i), params.segments) - 1u);
}
