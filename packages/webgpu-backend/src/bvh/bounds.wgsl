// Finds, as keys, the least and greatest finite number on each axis of all primitives' boxes.

#import "./box.wgsl"
#import "./geometry.wgsl"

var<workgroup> group_bounds: array<atomic<u32>, 6>;

fn run(group: u32, t: u32) {
  if group >= params.groups {
    return;
  }
  var bounds = Box();
  for (var primitive = group * THREADS + t; primitive < params.capacity; primitive += params.groups * THREADS) {
    var box = primitives_box(primitive, 1u);
    @unroll for (var k = 0u; k < 6u; k++) {
      // Infinities become NaN, which merging skips.
      box[k] |= u32((box[k] << 1u) == 0xff000000u);
    }
    bounds = merge(bounds, merge(keys_of(box), keys_of(Box(box[3], box[4], box[5], box[0], box[1], box[2]))));
  }
  @unroll for (var k = 0u; k < 6u; k++) {
    atomicMax(&group_bounds[k], bounds[k]);
  }
  workgroupBarrier();
  if t < 6u {
    max_bounds(t, atomicLoad(&group_bounds[t]));
  }
}
