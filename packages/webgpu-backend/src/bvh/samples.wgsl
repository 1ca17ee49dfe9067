// Finds the most prominent primitive of each group.

#import "./survey.wgsl"

// An invocation takes up to ITEMS members of one group, so that few atomics remain.
fn run(workgroup_number: u32, t: u32) {
  let groups = group_count();
  let first = workgroup_number * THREADS + t;
  let stride = groups * ceil_div(row_count(), max(groups, 1u) * ITEMS);
  if first >= stride {
    return;
  }
  let top = load_survey(0u);
  let pick = pick_of(first % groups);
  let centre = centre_of(fixed_box(pick, top));
  var best = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let primitive = select(first, first + k * stride, first + k * stride < row_count());
    let box = fixed_box(primitive, top);
    let distances = (max(centre_of(box), centre) - min(centre_of(box), centre)) >> vec3u(10u);
    let prominence = bit_length(greatest_of(max(box.high - box.low, distances)));
    best = max(best, (prominence << NUMBER_BITS) | ((primitive - pick) & NUMBER_MASK));
  }
  max_survey(SCORES_AT + first % groups, best);
}
