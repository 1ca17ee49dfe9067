// Compares values with the edges of bins.

#import "../shared/order.wgsl"

// −0 equals +0 here, and NaN lies above every edge.
fn comparable(value: u32) -> u32 {
  let order = Order(params.float_mask, params.sign_flip);
  return ordered(order, select(value, 0u, value == (SIGN & params.float_mask)));
}

fn edge(i: u32) -> u32 {
  return comparable(load_unchecked_edges(i));
}

// The bin of a value, or `params.bins` or more if it has none.
fn bin_between_edges(value: u32) -> u32 {
  let key = comparable(value);
  var bin = 0u;
  for (var step = 1u << firstLeadingBit(params.bins); step > 0u; step >>= 1u) {
    let next = min(bin + step, params.bins - 1u);
    bin = select(bin, next, edge(next) <= key);
  }
  return select(bin, NONE, key < edge(0u) || key > edge(params.bins));
}
