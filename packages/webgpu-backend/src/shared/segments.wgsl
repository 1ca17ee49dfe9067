// Checks segment offsets, and sets one bit in `heads` for each element that starts a segment.

#import "../runtime/raise.wgsl"

fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i >= params.offsets {
    return;
  }
  let offset = load_table(i);
  let last = i + 1u == params.offsets;
  let next = select(load_table(min(i + 1u, params.offsets - 1u)), params.capacity, last);
  let is_wrong = offset > params.capacity || (i == 0u && offset != 0u) || (last && offset < row_count());
  if is_wrong || offset > next {
    raise(fault_at(FAULT_OFFSETS, i + u32(!is_wrong)));
  }
  // Of a run of empty segments only the last sets the bit.
  if offset < min(next, params.capacity) {
    or_heads(offset / 32u, 1u << (offset % 32u));
  }
}
