// The hardware's own f32 addition and multiplication, for a device that has passed the test of them.
//
// WGSL lets a compiler fuse and reorder floats, and assume that none is infinite, NaN or −0. So every operand and
// result is ORed with a zero that is only known at run time. The compiler then sees one operation on unrelated numbers,
// and can only emit that one instruction. The two operands of a sum get different zeros, which hides x − x.
//
// Hardware may also flush subnormals. If every factor is 0 or at least 2^−51, each product is a multiple of 2^−125, and
// so is each sum of products and of such numbers. None of these can be subnormal, so the caller `watch`es all other
// operands, and does the work again in integers if it `saw_tiny` ones.

var<private> zeros: vec2u;
var<private> least_size: u32;

const TINY = (127u - 51u) << 23u;

fn begin_native(hidden_zeros: vec2u) {
  zeros = hidden_zeros;
  least_size = 0xffffffffu;
}

// Doubling drops the sign, and a zero then wraps round to the greatest size.
fn size_of(a: u32) -> u32 { return 2u * a - 1u; }
fn watch(a: u32) { least_size = min(least_size, size_of(a)); }
fn saw_tiny() -> bool { return least_size < size_of(TINY); }

fn native_add(a: u32, b: u32) -> u32 {
  return bitcast<u32>(bitcast<f32>(a | zeros.x) + bitcast<f32>(b | zeros.y)) | zeros.x;
}

fn native_sub(a: u32, b: u32) -> u32 {
  return native_add(a, b ^ SIGN_32);
}

fn native_mul(a: u32, b: u32) -> u32 {
  return bitcast<u32>(bitcast<f32>(a | zeros.x) * bitcast<f32>(b | zeros.x)) | zeros.x;
}
