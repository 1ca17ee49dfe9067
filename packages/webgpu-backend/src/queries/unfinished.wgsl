// In phase 0 each invocation has a query of its own, and descends from the root. Its stack may overflow, and some
// drivers end a long loop silently. The query then goes into `unfinished`, which is a count followed by entries of
// three words. In the later phases a whole workgroup takes each entry, and sweeps over all the rows of the tree.

fn is_sweeping() -> bool {
  return HAS_unfinished && params.phase != 0u;
}

// An entry's query is followed by two words that are the kernel's own.
fn entry_word(entry: u32, word: u32) -> u32 {
  return 1u + 3u * entry + word;
}

fn put_off(query: u32, progress: u32) {
  let entry = add_unfinished(0u, 1u);
  store_unfinished(entry_word(entry, 0u), query);
  store_unfinished(entry_word(entry, 1u), progress);
  store_unfinished(entry_word(entry, 2u), 0u);
}
