#import "../shared/each.wgsl"
#import "./sorted.wgsl"

fn each(i: u32) {
  let query = sort_key(vec2u(load_queries(i)));
  var low = 0u;
  var high = sorted_count();
  while low < high {
    let middle = low + (high - low) / 2u;
    let key = sorted_key(middle);
    if select(is_before(key, query), !is_before(query, key), params.right != 0u) {
      low = middle + 1u;
    } else {
      high = middle;
    }
  }
  store_out(i, low);
}
