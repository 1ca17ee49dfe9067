// Lists each element's segment, in the order sorted so far.

#import "../shared/each.wgsl"
#import "../shared/search.wgsl"

fn each(i: u32) {
  store_words(i, entries_up_to(load_sorted(i), params.segments) - 1u);
}
