// The box of some primitives, as bits. `geometry` holds boxes or vertices.

#import "../runtime/raise.wgsl"
#import "./box.wgsl"

fn vertex_box(corner: u32) -> Box {
  var vertex = corner;
  if HAS_indices {
    vertex = load_unchecked_indices(corner);
  }
  let at = params.vertex_offset + params.vertex_stride * vertex;
  let point = vec3u(load_geometry(at), load_geometry(at + 1u), load_geometry(at + 2u));
  vertex_fault = max(vertex_fault, select(0u, ~corner, vertex >= params.vertex_count));
  return keys_of(Box(point.x, point.y, point.z, point.x, point.y, point.z));
}

// The first faulty corner, inverted. It is raised at the end, because a branch for each vertex would stop their loads
// from overlapping.
var<private> vertex_fault = 0u;

fn primitives_box(first: u32, count: u32) -> Box {
  var box = Box();
  if !TRIANGLES {
    @unroll for (var k = 0u; k < 6u; k++) {
      box[k] = load_unchecked_geometry(6u * first + k);
    }
    return box;
  }
  for (var triangle = first; triangle < first + count; triangle++) {
    let corner = 3u * triangle;
    box = merge(merge(box, vertex_box(corner)), merge(vertex_box(corner + 1u), vertex_box(corner + 2u)));
  }
  if vertex_fault != 0u {
    raise(fault_at(FAULT_VERTEX, ~vertex_fault));
  }
  return bits_of(box);
}
