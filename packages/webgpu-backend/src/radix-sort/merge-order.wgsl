// Of two keys whose compared bits are equal, the one from the earlier run goes first. So a key is preceded by those of
// another run whose compared bits are at most this, unless `nothing_precedes` it.
fn preceding_limit(key: u32, other_is_earlier: bool) -> u32 {
  return (key & params.compared) - u32(!other_is_earlier);
}

fn nothing_precedes(key: u32, other_is_earlier: bool) -> bool {
  return !other_is_earlier & ((key & params.compared) == 0u);
}
