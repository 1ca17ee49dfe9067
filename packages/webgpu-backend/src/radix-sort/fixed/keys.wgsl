// Keys are mapped to an unsigned order by a sort's first stage, and back by its last. In the stages between, the
// masks `maps_in` and `maps_out` are zero, so these functions change nothing.

#import "../../shared/order.wgsl"

fn key_of(bits: u32) -> u32 {
  let order = Order(params.float_mask & params.maps_in, params.sign_flip & params.maps_in);
  return ordered(order, bits) ^ (params.reverse & params.maps_in);
}

fn bits_of(key: u32) -> u32 {
  let order = Order(params.float_mask & params.maps_out, params.sign_flip & params.maps_out);
  return unordered(order, key ^ (params.reverse & params.maps_out));
}
