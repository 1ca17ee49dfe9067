// Exact comparisons of points and boxes, whose floats are held as bits.
#import "../map/arithmetic/word32.wgsl"

fn sizes_of(point: vec3u) -> vec3u {
  return point & vec3u(~SIGN_32);
}

// Integers that rise with the floats. Both zeros give 0.
fn ranks_of(point: vec3u) -> vec3i {
  return select(vec3i(point), -vec3i(sizes_of(point)), point >= vec3u(SIGN_32));
}

// Whether a box has a point in it, which it has not if it holds NaN.
fn has_points(low: vec3u, high: vec3u) -> bool {
  return all(ranks_of(low) <= ranks_of(high)) & all(max(sizes_of(low), sizes_of(high)) <= vec3u(INFINITY_32));
}
