// Lists long segments as ranges of the first pass, and puts short ones together in windows. Each invocation takes the
// segments that begin in one cell of `params.cell` keys, of which only the last can be longer than that.

#import "../shared/search.wgsl"
#import "./enlist.wgsl"

fn run(group: u32, t: u32) {
  // Each invocation searches for the end of its cell, and the first only for the start of the second's.
  let cell_end = min((group * (THREADS - 1u) + t) * params.cell, row_count());
  let begun = entries_up_to(cell_end - 1u, select(params.offsets, 0u, cell_end == 0u));
  stage_word(t, begun);
  workgroupBarrier();
  let earlier = staged(max(t, 1u) - 1u);
  var last = 0u;
  var length = 0u;
  // Faulty offsets could list more than there is room for.
  if begun > earlier && load_faults(0u) < FAULT_OFFSETS {
    let first = load_table(earlier);
    let end = min(load_table(begun), row_count());
    last = select(load_table(begun - 1u), first, end - first <= WINDOW);
    length = end - last;
    enlist_window(first, last - first, IN_INPUT);
  }
  enlist_window(last, select(0u, length, length <= WINDOW), IN_INPUT);
  enlist_ranges(last, select(length, 0u, length <= WINDOW), digit_under(params.high_bit), 0u, t);
}
