// Finds the greatest size among floats, and the negation of the least one that is not zero.
#import "./float-fields.wgsl"
#import "./spans.wgsl"

var<workgroup> group_range: array<atomic<u32>, 2>;

fn run(group: u32, t: u32) {
  let span = span_of(group);
  if span.start >= span.end {
    return;
  }
  var found = vec2u();
  for (var tile = span.start; tile < span.end; tile += TILE) {
    @unroll for (var q = 0u; q < QUADS; q++) {
      let quad = tile / 4u + q * THREADS + t;
      let terms = load_quad(quad);
      @unroll for (var k = 0u; k < 4u; k++) {
        let size = size_of(term_of(terms, k));
        // One NaN among doubles would otherwise cost a pass for every window up to it.
        let counts = 4u * quad + k < span.end && !(IS_DOUBLE && field_of(size) == SPECIAL_FIELD);
        found = max(found, select(vec2u(), vec2u(size, 0u - size), counts));
      }
    }
  }
  atomicMax(&group_range[0], found.x);
  atomicMax(&group_range[1], found.y);
  workgroupBarrier();
  if t < 2u {
    max_range(t, atomicLoad(&group_range[t]));
  }
}
