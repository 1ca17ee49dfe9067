// Tests a device's own floats against the integer ones, and counts the rows in which they agree. `kinds` starts with two
// zeros, and then has a pair of words for each kind of operand: the bits that are random, and the bits that are set.
#import "../shared/each.wgsl"
#import "./arithmetic/native.wgsl"

fn scramble(seed: u32) -> u32 {
  var x = seed * 0x9e3779b9u;
  x = (x ^ (x >> 16u)) * 0x21f0aaadu;
  x = (x ^ (x >> 15u)) * 0x735a2d97u;
  return x ^ (x >> 15u);
}

// In half of the rows, all the operands are of one kind.
fn operand(row: u32, which: u32) -> u32 {
  let kind = 1u + scramble(8u * row + 4u + (row % 2u) * which) % params.kind_count;
  return (scramble(8u * row + which) & load_kinds(2u * kind)) | load_kinds(2u * kind + 1u);
}

fn same(native: u32, exact: u32) -> bool {
  return canonical_f32(hide(native)) == canonical_f32(exact);
}

fn each(row: u32) {
  begin_native(vec2u(load_kinds(0u), load_kinds(1u)));
  let a = operand(row, 0u);
  let b = operand(row, 1u);
  let c = operand(row, 2u);
  watch(a);
  watch(b);
  watch(c);
  let sum = add_f32(a, b);
  let product = mul_f32(a, b);
  var agrees = same(native_add_f32(a, b), sum) & same(native_mul_f32(a, b), product);
  // These invite a compiler to fuse, to reorder, to cancel and to factor.
  agrees &= same(native_add_f32(native_mul_f32(a, b), c), add_f32(product, c));
  agrees &= same(native_add_f32(native_add_f32(a, b), c), add_f32(sum, c));
  agrees &= same(native_sub_f32(native_add_f32(a, b), a), sub_f32(sum, a));
  agrees &= same(native_sub_f32(a, a), select(NAN_32, 0u, is_finite_32(a)));
  agrees &= same(native_sub_f32(native_mul_f32(a, b), native_mul_f32(a, c)), sub_f32(product, mul_f32(a, c)));
  agrees &= same(native_floor_f32(a), floor_f32(a)) & same(native_sqrt_f32(a), sqrt_f32(a));
  agrees &= same(native_convert_u32(a), to_f32_from_u32(a)) & same(native_convert_i32(a), to_f32_from_i32(a));
  agrees |= is_in_doubt();
  // Last, because it has doubts of its own.
  let quotient = native_div_f32(a, b);
  if agrees & (same(quotient, div_f32(a, b)) | is_in_doubt()) {
    add_agreed(0u, 1u);
  }
}
