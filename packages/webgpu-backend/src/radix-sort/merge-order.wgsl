// Keeps a merge stable: of two keys whose compared bits are equal, the one from the earlier run goes first.

// The keys of another run that go before `key` are those whose compared bits are at most this.
fn preceding_limit(key: u32, other_is_earlier: bool) -> u32 {
  return (key & params.compared) - u32(!other_is_earlier);
}

// The one case in which that limit would be below zero, and wraps round.
fn nothing_precedes(key: u32, other_is_earlier: bool) -> bool {
  return !other_is_earlier & ((key & params.compared) == 0u);
}
