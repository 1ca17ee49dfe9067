// A ray, and its watertight test of one triangle (Woop, Benthin and Wald 2013). The reference defines every rounding.
// Floats are held as bits.
#import "./ranks.wgsl"
#import floats

const ONE = 127u << 23u;
// 2^−40. A lesser slope counts as parallel.
const LEAST_SLOPE = 87u << 23u;
// 2^−18. By this fraction of a box's depth, a hit may lie past the ray's exit from it.
const SLACK = 109u << 23u;

// Its vectors are turned, so that the major axis is z.
struct Ray {
  major_axis: u32,
  origin: vec3u,
  // One over the direction, and +∞ along an axis to which it is parallel.
  inverse: vec3u,
  slopes: vec2u,
  near: u32,
}

struct Hit {
  distance: u32,
  number: u32,
  u: u32,
  v: u32,
}

var<private> ray: Ray;
// Its distance starts as the ray's far.
var<private> best: Hit;

fn turned(point: vec3u, major_axis: u32) -> vec3u {
  return select(select(point, point.zxy, major_axis == 1u), point.yzx, major_axis == 0u);
}

// Takes a ray's eight floats, and tells whether it can hit anything.
fn aim(start: vec4u, course: vec4u) -> bool {
  let sizes = sizes_of(course.xyz);
  ray.major_axis = select(u32(sizes.y > sizes.x), 2u, sizes.z > max(sizes.x, sizes.y));
  ray.origin = turned(vec3u(admitted(start.x), admitted(start.y), admitted(start.z)), ray.major_axis);
  ray.near = start.w;
  best = Hit(course.w, NONE, 0u, 0u);
  let direction = turned(course.xyz, ray.major_axis);
  ray.inverse.z = over(ONE, direction.z);
  @unroll for (var k = 0u; k < 2u; k++) {
    // A part that is this much smaller has a slope far below the least. Dropping it first saves a doubt.
    let part = select(direction[k], 0u, exponent_field_32(direction.z) - exponent_field_32(direction[k]) > 42);
    let slope = times(part, ray.inverse.z);
    let is_parallel = abs_f32(slope) < LEAST_SLOPE;
    ray.slopes[k] = select(slope, 0u, is_parallel);
    ray.inverse[k] = select(over(ONE, part), INFINITY_32, is_parallel);
  }
  return all(max(sizes, sizes_of(start.xyz)) < vec3u(INFINITY_32)) & is_finite_32(ray.inverse.z) & le_f32(start.w, course.w);
}

fn from_origin(vertex: vec3u) -> vec3u {
  var point = turned(vertex, ray.major_axis);
  @unroll for (var k = 0u; k < 3u; k++) {
    point[k] = minus(point[k], ray.origin[k]);
  }
  return point;
}

// A point as seen along the ray.
fn sheared(point: vec3u) -> vec2u {
  return vec2u(minus(point.x, times(ray.slopes.x, point.z)), minus(point.y, times(ray.slopes.y, point.z)));
}

fn edge_weight(start: vec2u, end: vec2u) -> u32 {
  return minus(times(end.x, start.y), times(end.y, start.x));
}

// The low 32 bits of the product of two significands, and the sum of their exponents.
fn low_product(a: u32, b: u32) -> Parts_32 {
  let x = normalize_32(parts_32(a));
  let y = normalize_32(parts_32(b));
  return Parts_32(x.exponent + y.exponent, (x.significand >> 8u) * (y.significand >> 8u));
}

// For an edge whose two products have rounded to the same number: their exact difference, which is in their low bits.
fn settled(weight: u32, start: vec2u, end: vec2u) -> u32 {
  let rounded = times(end.x, start.y);
  let first = low_product(end.x, start.y);
  let second = low_product(end.y, start.x);
  let least = min(first.exponent, second.exponent);
  let gap = (first.significand << u32(first.exponent - least)) - (second.significand << u32(second.exponent - least));
  let exact = round_32(rounded ^ gap, Parts_32(least - 142, abs_i32(gap)));
  return admitted(select(weight, exact, (abs_f32(weight) == 0u) & (exponent_field_32(rounded) != 0)));
}

fn have_both_signs(weights: vec3u) -> bool {
  return any(vec3i(weights) > vec3i()) & any(weights > vec3u(SIGN_32));
}

// The least and the greatest of three numbers, none of which is NaN.
fn extremes(a: u32, b: u32, c: u32) -> vec2u {
  let keys = vec3i(vec3u(flip_negative_32(a), flip_negative_32(b), flip_negative_32(c)));
  let least = min(min(keys.x, keys.y), keys.z);
  let greatest = max(max(keys.x, keys.y), keys.z);
  return vec2u(flip_negative_32(u32(least)), flip_negative_32(u32(greatest)));
}

// Takes a triangle as the best hit if it is, and tells whether it did. Its coordinates must have been admitted.
fn test_triangle(first: vec3u, second: vec3u, third: vec3u, number: u32) -> bool {
  let a = from_origin(first);
  let b = from_origin(second);
  let c = from_origin(third);
  let seen_a = sheared(a);
  let seen_b = sheared(b);
  let seen_c = sheared(c);
  var weights = vec3u(edge_weight(seen_b, seen_c), edge_weight(seen_c, seen_a), edge_weight(seen_a, seen_b));
  if !have_both_signs(weights) & any(sizes_of(weights) == vec3u()) {
    weights = vec3u(settled(weights.x, seen_b, seen_c), settled(weights.y, seen_c, seen_a), settled(weights.z, seen_a, seen_b));
  }
  if have_both_signs(weights) {
    return false;
  }

  let total = plus(plus(weights.x, weights.y), weights.z);
  let u = over(weights.y, total);
  let v = over(weights.z, total);
  let depths = vec3u(times(a.z, ray.inverse.z), times(b.z, ray.inverse.z), times(c.z, ray.inverse.z));
  let rough = plus(plus(depths.x, times(u, minus(depths.y, depths.x))), times(v, minus(depths.z, depths.x)));
  let depth_span = extremes(depths.x, depths.y, depths.z);
  var entry = depth_span.x;
  var exit = depth_span.y;
  let slack = times(SLACK, max(abs_f32(entry), abs_f32(exit)));
  @unroll for (var k = 0u; k < 2u; k++) {
    let planes = extremes(a[k], b[k], c[k]);
    let low = times(planes.x, ray.inverse[k]);
    let high = times(planes.y, ray.inverse[k]);
    let is_falling = is_negative_32(ray.inverse[k]);
    // These skip the NaN of a ray that runs along a plane.
    entry = max_f32(entry, select(low, high, is_falling));
    exit = min_f32(exit, select(high, low, is_falling));
  }
  let distance = max_f32(entry, min_f32(rough, exit));
  let is_hit = is_finite_32(total) & is_finite_32(rough) & le_f32(minus(distance, exit), slack) & le_f32(ray.near, distance);
  let is_best = is_hit & (lt_f32(distance, best.distance) | (eq_f32(distance, best.distance) & (number < best.number)));
  if is_best {
    best = Hit(select(distance, 0u, distance == SIGN_32), number, abs_f32(u), abs_f32(v));
  }
  return is_best;
}
