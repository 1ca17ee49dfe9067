// Finds each ray's nearest triangle or, where there are no `distances`, any. A first dispatch in the hardware's floats
// has no `unfinished` list, and leaves REDO in `primitives` for the rays that it cannot settle.
#import "./ray-limits.wgsl"
#import "./triangle.wgsl"
#import "./unfinished.wgsl"

const REDO = NONE - 1u;

// The ray as boxes see it, with distances along its major axis.
struct Probe {
  origin: vec3f,
  inverse: vec3f,
  spread: vec3f,
  scale: f32,
  near: f32,
  far: f32,
}

var<private> probe: Probe;

fn scaled(distance: u32) -> f32 {
  return bitcast<f32>((distance & SIGN_32) | min(abs_f32(distance), GREATEST_RANGE)) * probe.scale;
}

fn aim_probe(origin: vec3u, direction: vec3u) {
  let length = abs_f32(turned(direction, ray.major_axis).z);
  let is_tame = all(max(sizes_of(origin), vec3u(length)) <= vec3u(GREATEST_TAME)) & (length >= LEAST_DIRECTION);
  let inverse = turned(ray.inverse, (4u - ray.major_axis) % 3u);
  let is_parallel = inverse == vec3u(INFINITY_32);
  let finite_inverse = select(inverse, vec3u(), is_parallel | vec3(!is_tame));
  probe.scale = bitcast<f32>(select(0u, length, is_tame));
  probe.origin = bitcast<vec3f>(select(vec3u(), origin, is_tame));
  probe.inverse = select(bitcast<vec3f>(finite_inverse) * probe.scale, vec3f(PARALLEL_INVERSE), is_parallel & vec3(is_tame));
  probe.spread = select(vec3f(), vec3f(PARALLEL_SPAN), is_parallel);
  probe.near = scaled(ray.near);
  probe.far = scaled(best.distance);
}

struct Child {
  // NONE if the ray misses it.
  link: u32,
  entry: f32,
}

fn child_at(quad: u32) -> Child {
  let low = load4_unchecked_rows(quad);
  let high = load4_unchecked_rows(quad + 1u);
  let to_low = (bitcast<vec3f>(low.xyz) - probe.origin) * probe.inverse - probe.spread;
  let to_high = (bitcast<vec3f>(high.xyz) - probe.origin) * probe.inverse + probe.spread;
  let entries = min(to_low, to_high);
  let exits = max(to_low, to_high);
  let entry = max(max(entries.x, entries.y), max(entries.z, probe.near));
  let exit = min(min(exits.x, exits.y), min(exits.z, probe.far));
  return Child(select(NONE, low.w, entry <= exit + MARGIN * abs(exit) + bitcast<f32>(high.w)), entry);
}

fn children_met(row: u32) -> vec2u {
  let left = child_at(4u * row);
  let right = child_at(4u * row + 2u);
  return select(vec2u(left.link, right.link), vec2u(right.link, left.link), right.entry < left.entry);
}

fn visit(member: u32) -> bool {
  let first = load4_unchecked_items(3u * member);
  let second = load4_unchecked_items(3u * member + 1u);
  // The least coordinate stands for all nine.
  _ = admitted(second.w);
  let is_best = test_triangle(first.xyz, second.xyz, load4_unchecked_items(3u * member + 2u).xyz, first.w);
  probe.far = scaled(best.distance);
  return is_best & !HAS_distances;
}

// The invocations of a sweep agree on the least distance in phase 1, and on the least number at that distance in phase
// 2. In phase 3 this tells whether this one has that hit.
fn wins_sweep(entry: u32) -> bool {
  let nearness = ~(flip_negative_32(best.distance) ^ SIGN_32);
  let is_nearest = max_unfinished(entry_word(entry, 1u), nearness) == nearness && params.phase > 1u;
  return is_nearest && max_unfinished(entry_word(entry, 2u), ~best.number) == ~best.number && params.phase > 2u;
}

fn is_settled(query: u32) -> bool {
  return HAS_unfinished && params.redoes != 0u && load_primitives(query) != REDO;
}

fn begin_query(query: u32, entry: u32) -> bool {
  if is_settled(query) {
    return false;
  }
  let start = load4_rays(2u * query);
  let course = load4_rays(2u * query + 1u);
  begin_floats();
  let can_hit = aim(start, course);
  aim_probe(start.xyz, course.xyz);
  return can_hit & !are_floats_in_doubt();
}

fn end_query(query: u32, entry: u32, finished: bool) {
  if is_settled(query) {
    return;
  }
  best.distance = select(best.distance, INFINITY_32, best.number == NONE);
  if !HAS_unfinished && (!finished || are_floats_in_doubt()) {
    store_primitives(query, REDO);
  } else if !finished && !is_sweeping() {
    put_off(query, 0u);
  } else if !is_sweeping() || wins_sweep(entry) {
    store_primitives(query, best.number);
    store_distances(query, best.distance);
    store_uv(2u * query, best.u);
    store_uv(2u * query + 1u, best.v);
  }
}
