// The host's twin is in knot.ts.
struct Point {
  position: vec3f,
  color: u32,
}

struct Vertex {
  @builtin(position) position: vec4f,
  @location(0) color: vec4f,
}

@group(0) @binding(0) var<uniform> camera: mat3x4f;
@group(0) @binding(1) var<storage> points: array<Point>;
@group(0) @binding(2) var<storage, read_write> depths: array<f32>;

fn project(point: Point) -> vec3f {
  return vec4f(point.position, 1) * camera;
}

@compute @workgroup_size(64)
fn measureDepths(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < arrayLength(&points)) {
    depths[id.x] = project(points[id.x]).z;
  }
}

@vertex
fn place(@builtin(vertex_index) index: u32) -> Vertex {
  let projected = project(points[index]);
  return Vertex(vec4f(projected.xy, 0, projected.z), unpack4x8unorm(points[index].color));
}

@fragment
fn paint(vertex: Vertex) -> @location(0) vec4f {
  return vertex.color;
}
