// Turns each slot's combined claims into its OR, or with `hits` its minimum or maximum. See claim.wgsl.
#import "../shared/each.wgsl"
#import "../shared/order.wgsl"

fn each(slot: u32) {
  let claim = load_slots(slot);
  var value = load_into(slot);
  if !HAS_hits {
    value |= claim;
  } else if claim != 0u || (load_hits(slot / 32u) & (1u << (slot % 32u))) != 0u {
    let order = Order(params.float_mask, params.sign_flip);
    let own = select(0u, extremum_key(order, params.least != 0u, value), HAS_into);
    value = extremum_bits(order, params.least != 0u, max(own, claim));
  }
  store_out(slot, value);
}
