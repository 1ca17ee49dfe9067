// The triangle test's arithmetic in the hardware's floats. A ray that ends in doubt is done again in integers.
#import "../map/arithmetic/native.wgsl"

fn begin_floats() { begin_native(vec2u(params.zero, params.other_zero)); }
fn are_floats_in_doubt() -> bool { return is_in_doubt(); }

// Every number must come through here, or be a result of the functions below.
fn admitted(a: u32) -> u32 {
  watch(a);
  return a;
}

fn plus(a: u32, b: u32) -> u32 { return hide(native_add_f32(a, b)); }
fn minus(a: u32, b: u32) -> u32 { return hide(native_sub_f32(a, b)); }
fn times(a: u32, b: u32) -> u32 { return hide(native_mul_f32(admitted(a), admitted(b))); }
fn over(a: u32, b: u32) -> u32 { return native_div_f32(admitted(a), admitted(b)); }
