// The triangle test's arithmetic in integers, which is right for every number on every device.

fn begin_floats() {}
fn are_floats_in_doubt() -> bool { return false; }
fn admitted(a: u32) -> u32 { return a; }
fn plus(a: u32, b: u32) -> u32 { return add_f32(a, b); }
fn minus(a: u32, b: u32) -> u32 { return sub_f32(a, b); }
fn times(a: u32, b: u32) -> u32 { return mul_f32(a, b); }
fn over(a: u32, b: u32) -> u32 { return div_f32(a, b); }
