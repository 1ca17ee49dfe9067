// Finds the greatest exponent field among floats, and 255 minus the least one of those that are not zero.
#import "./spans.wgsl"

var<workgroup> group_range: array<atomic<u32>, 2>;

fn run(group: u32, t: u32) {
  let span = span_of(group);
  if span.start >= span.end {
    return;
  }
  var greatest = vec4u();
  // Less one, so that zeros wrap round to the top.
  var least = vec4u(NONE);
  for (var tile = span.start; tile < span.end; tile += TILE) {
    @unroll for (var q = 0u; q < QUADS; q++) {
      let quad = tile / 4u + q * THREADS + t;
      let used = vec4u(4u * quad) + vec4u(0u, 1u, 2u, 3u) < vec4u(span.end);
      let magnitudes = select(vec4u(), load4_values(quad) << vec4u(1u), used);
      greatest = max(greatest, magnitudes);
      least = min(least, magnitudes - 1u);
    }
  }
  let smallest = min(min(least.x, least.y), min(least.z, least.w));
  atomicMax(&group_range[0], max(max(greatest.x, greatest.y), max(greatest.z, greatest.w)) >> 24u);
  atomicMax(&group_range[1], select(255u - ((smallest + 1u) >> 24u), 0u, smallest == NONE));
  workgroupBarrier();
  if t < 2u {
    max_range(t, atomicLoad(&group_range[t]));
  }
}
