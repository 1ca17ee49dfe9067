// Turns each slot's key into its minimum, maximum or OR. See claim-greatest.wgsl.
#import "../shared/each.wgsl"
#import "./keys.wgsl"
#import "./marks.wgsl"
#import "./results.wgsl"

// `out` is bound as words if it is wide.
fn each(slot: u32) {
  let window = window_of_turn();
  let at = window.start + slot;
  let key = vec2u(select(0u, take_word(window.slots + slot), WIDE), take_word(slot));
  var result = vec2u(load_into(at));
  if any(key != vec2u()) || marks_of(at) != 0u {
    let start = select(vec2u(), key_of(result), HAS_into);
    result = element_of(select(select(key, start, lt_u64(key, start)), key | start, ORS));
  } else if params.fills != 0u {
    result = element_of(select(vec2u(), key_of(vec2u(0u, params.identity)), params.kind == KIND_FLOAT));
  }
  store_out(select(at, 2u * at, WIDE), result.x);
  if WIDE {
    store_out(2u * at + 1u, result.y);
  }
}
