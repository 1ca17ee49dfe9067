// Finds the first key of each chunk. A team of neighbouring invocations shares a chunk, so that their loads coalesce.
// `table` has each segment's first chunk.

#import "../shared/search.wgsl"
#import "./keys.wgsl"
#import "./segments.wgsl"

var<workgroup> found: array<vec2u, THREADS>;

fn earlier(a: vec2u, b: vec2u) -> vec2u {
  return select(a, b, is_before(b, a));
}

fn run(group: u32, t: u32) {
  let chunk = group * (THREADS / params.team) + t / params.team;
  let member = t % params.team;
  let segment = max(entries_up_to(chunk, params.segments), 1u) - 1u;
  let start = chunk_start(segment, chunk);
  let end = segment_start(segment + 1u);
  let size = min(end - min(start, end), params.chunk);

  var best = LAST_KEY;
  for (var i = member; i < size; i += ITEMS * params.team) {
    @unroll for (var k = 0u; k < ITEMS; k++) {
      best = earlier(best, key_at(start + min(i + k * params.team, size - 1u)));
    }
  }
  found[t] = best;
  workgroupBarrier();
  if member == 0u && chunk < params.chunks {
    for (var other = 1u; other < params.team; other++) {
      best = earlier(best, found[t + other]);
    }
    store_key(chunk, best);
  }
}
