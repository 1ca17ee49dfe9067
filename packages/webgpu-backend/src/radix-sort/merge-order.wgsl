// Keeps a merge stable: of two keys whose compared bits are equal, the one from the earlier run goes first.

#import "./key.wgsl"

// The keys of another run that go before `key` are those whose compared bits are at most this.
fn preceding_limit(key: Key, other_is_earlier: bool) -> Key {
  return minus(compared(key), Key(u32(!other_is_earlier), 0u));
}

// The one case in which that limit would be below zero, and wraps round.
fn nothing_precedes(key: Key, other_is_earlier: bool) -> bool {
  return !other_is_earlier & !is_less(Key(), compared(key));
}

fn store_merged(place: u32, key: Key, value: u32) {
  store_key(place, select(key, original_bits(key), params.maps_out != 0u));
  store_values_out(place, value);
}
