// Where a segment starts, once the count has cut it. Without `segments` there is one.
fn segment_start(segment: u32) -> u32 {
  return min(select(segment * NONE, load_segments(segment), HAS_segments), row_count());
}

// Chunks are numbered through all segments. Each segment has at least k, of which the last ones are empty.
fn first_chunk(segment: u32) -> u32 {
  return segment_start(segment) / params.chunk + segment * params.k;
}

fn chunk_start(segment: u32, chunk: u32) -> u32 {
  return segment_start(segment) + (chunk - first_chunk(segment)) * params.chunk;
}
