// Finds which bits finite floats use, counted from 2^-1074: one past the highest, and the complement of the lowest.
#import "../shared/numbers.wgsl"

var<workgroup> group_range: array<atomic<u32>, 2>;

fn run(group: u32, t: u32) {
  const FORMAT = Format(KIND_FLOAT, WIDE);
  let count = row_count();
  var reach = vec2u();
  for (var tile = group; tile < ceil_div(count, THREADS * ITEMS); tile += params.groups) {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let i = min((tile * ITEMS + k) * THREADS + t, count - 1u);
      let number = number_of(FORMAT, bits_of(FORMAT, vec2u(load_values(i))));
      let lowest = u32(number.exponent + 1074);
      let counts = number.is_finite && any(number.size != vec2u());
      reach = max(reach, select(vec2u(), vec2u(lowest + fraction_bits_of(FORMAT) + 1u, ~lowest), counts));
    }
  }
  atomicMax(&group_range[0], reach.x);
  atomicMax(&group_range[1], reach.y);
  workgroupBarrier();
  if t < 2u {
    max_range(t, atomicLoad(&group_range[t]));
  }
}
