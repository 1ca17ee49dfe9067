// Divides the elements among at most MAX_SPANS workgroups, in whole tiles.

const TILE = THREADS * QUADS * 4u;

struct Span {
  start: u32,
  end: u32,
}

fn span_length() -> u32 {
  return TILE * max(1u, ceil_div(ceil_div(row_count(), TILE), MAX_SPANS));
}

fn span_count() -> u32 {
  return ceil_div(row_count(), span_length());
}

fn span_of(group: u32) -> Span {
  let start = min(group, span_count()) * span_length();
  return Span(start, min(start + span_length(), row_count()));
}
