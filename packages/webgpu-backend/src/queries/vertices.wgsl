fn geometry_point(at: u32) -> vec3u {
  return vec3u(load_geometry(at), load_geometry(at + 1u), load_geometry(at + 2u));
}

fn vertex_of(corner: u32) -> vec3u {
  return geometry_point(params.vertex_offset + params.vertex_stride * select(corner, load_indices(corner), HAS_indices));
}
