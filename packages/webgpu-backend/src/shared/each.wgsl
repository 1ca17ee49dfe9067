// The frame of a kernel that treats each row alone: it defines `each(i)`.

fn run(group: u32, t: u32) {
  let count = row_count();
  if group >= ceil_div(count, THREADS * ITEMS) {
    return;
  }
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let i = (group * ITEMS + k) * THREADS + t;
    if i < count {
      each(i);
    }
  }
}
