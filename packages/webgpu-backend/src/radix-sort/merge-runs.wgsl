// Merges WAYS sorted runs of `params.width` keys. Each key searches all the other runs at once, so that the waits for
// memory overlap.

#import "../shared/each.wgsl"
#import "./merge-order.wgsl"

fn each(i: u32) {
  let width = params.width;
  let first = i & ~(WAYS * width - 1u);
  let length = row_count() - first;
  let own_way = (i - first) / width;
  let key = key_in_range(i);
  let value = load_unchecked_values(i);

  // Probes past the end see the last key again, and what they add is cut off afterwards.
  var ends = array<u32, WAYS>();
  @unroll for (var way = 0u; way < WAYS; way++) {
    ends[way] = first + way * width;
  }
  for (var span = select(0u, width, length > width); span > 0u; span /= 2u) {
    let step = max(span / 2u, 1u);
    @unroll for (var way = 0u; way < WAYS; way++) {
      let other = compared(key_in_range(min(ends[way] + step, row_count()) - 1u));
      ends[way] += select(step, 0u, is_less(preceding_limit(key, way < own_way), other));
    }
  }
  var place = first;
  @unroll for (var way = 0u; way < WAYS; way++) {
    let start = first + way * width;
    let before = min(ends[way], row_count()) - min(start, row_count());
    place += select(select(before, 0u, nothing_precedes(key, way < own_way)), i - start, way == own_way);
  }
  store_merged(place, key, value);
}
