// Turns each slot's wrapped sum and its carries into its result. See claim.wgsl.
#import "../runtime/raise.wgsl"
#import "../scan/long-sum.wgsl"
#import "../shared/each.wgsl"

fn each(slot: u32) {
  var total = lift(load_slots(slot));
  if load_wrapped(0u) != 0u {
    total[1] += load_carries(slot);
    if !HAS_carries && slot == 0u {
      raise(FAULT_OVERFLOW);
    }
  }
  var start = extend(load_into(RESULT_WORDS * slot), params.result_sign);
  if RESULT_WORDS == 2u {
    start[1] = load_into(2u * slot + 1u);
  }
  if !fits_after(start, total) {
    raise(FAULT_OVERFLOW);
  }
  let result = lower(add(start, total));
  @unroll for (var k = 0u; k < RESULT_WORDS; k++) {
    store_out(RESULT_WORDS * slot + k, result[k]);
  }
}
