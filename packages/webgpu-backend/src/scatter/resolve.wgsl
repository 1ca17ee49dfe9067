// Turns each slot's combined claims into its value. See claim.wgsl.

fn each(slot: u32) {
  let claim = load_slots(slot);
  if BY_POSITION {
    let winner = select(claim - 1u, NONE - claim, params.least != 0u);
    @unroll for (var w = 0u; w < VALUE_WORDS; w++) {
      if claim == 0u {
        store_out(VALUE_WORDS * slot + w, load_into(VALUE_WORDS * slot + w));
      } else {
        store_out(VALUE_WORDS * slot + w, load_values(VALUE_WORDS * winner + w));
      }
    }
    return;
  }
  var value = load_into(slot);
  if !HAS_hits {
    value = select(value | claim, value + claim, IS_SUM);
  } else if claim != 0u || (load_hits(slot / 32u) & (1u << (slot % 32u))) != 0u {
    let order = Order(params.float_mask, params.sign_flip);
    let own = select(0u, extremum_key(order, params.least != 0u, value), HAS_into);
    value = extremum_bits(order, params.least != 0u, max(own, claim));
  }
  store_out(slot, value);
}
