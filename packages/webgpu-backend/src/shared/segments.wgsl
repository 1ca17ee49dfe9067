// Checks segment offsets, and sets one bit in `heads` for each element that starts a segment.

fn each(i: u32) {
  let offset = load_table(i);
  let last = i + 1u == params.capacity;
  let next = select(load_table(min(i + 1u, params.capacity - 1u)), params.length, last);
  if offset > next || (i == 0u && offset != 0u) || (last && offset != params.length) {
    or_faults(0u, FAULT_OFFSETS);
  }
  // Of a run of empty segments only the last sets the bit.
  if offset < min(next, params.length) {
    or_heads(offset / 32u, 1u << (offset % 32u));
  }
}
