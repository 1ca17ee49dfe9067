// Maps 32-bit numbers to unsigned keys in the same order, with integer operations only: GPU float arithmetic may
// flush subnormals and assume away NaN. order.ts gives an element type's `Order`.

const SIGN = 0x80000000u;
// Subtracting this puts −∞ at zero and wraps the NaNs with a sign bit round to the top.
const FLOAT_BIAS = 0x007fffffu;
const INFINITY_KEY = 0xff000001u;

struct Order {
  // All ones for floats.
  float_mask: u32,
  // The sign bit for signed types.
  sign_flip: u32,
}

const FLOAT_ORDER = Order(NONE, SIGN);

fn sign_fill(bits: u32) -> u32 {
  return u32(i32(bits) >> 31u);
}

fn ordered(order: Order, bits: u32) -> u32 {
  return (bits ^ ((sign_fill(bits) & order.float_mask) | order.sign_flip)) - (FLOAT_BIAS & order.float_mask);
}

fn unordered(order: Order, key: u32) -> u32 {
  let flipped = key + (FLOAT_BIAS & order.float_mask);
  return flipped ^ ((sign_fill(~flipped) & order.float_mask) | order.sign_flip);
}

fn greatest_key(order: Order) -> u32 {
  return select(NONE, INFINITY_KEY, order.float_mask != 0u);
}

// Turns both min and max into an unsigned max whose identity is zero. NaN becomes that identity.
fn extremum_key(order: Order, least: bool, bits: u32) -> u32 {
  let key = ordered(order, bits);
  let top = greatest_key(order);
  return select(select(key, top - key, least), 0u, key > top);
}

fn extremum_bits(order: Order, least: bool, key: u32) -> u32 {
  return unordered(order, select(key, greatest_key(order) - key, least));
}
