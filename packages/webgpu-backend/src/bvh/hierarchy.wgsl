// Karras, "Maximizing Parallelism in the Construction of BVHs, Octrees, and k-d Trees" (2012). Each invocation makes
// one leaf, and the inner node that has that leaf at one end of its range.

#import "../shared/bits.wgsl"
#import "./key-number.wgsl"

const NODE_WORDS = 8u;

// How many leading bits a key shares with that of leaf j, plus one; or zero if there is no leaf j.
fn shared_bits(key: vec2u, j: u32) -> u32 {
  if j >= row_count() {
    return 0u;
  }
  let difference = key ^ load_keys(j);
  return 1u + select(leading_zeros(difference.y), 32u + leading_zeros(difference.x), difference.y == 0u);
}

fn top_bits(count: u32) -> vec2u {
  let counts = vec2u(max(count, 32u) - 32u, min(count, 32u));
  return select(vec2u(NONE) << (32u - counts), vec2u(), counts == vec2u());
}

// Whether `shared_bits` would be more than the bits in `mask`. This is much quicker to find.
fn shares(key: vec2u, j: u32, mask: vec2u) -> bool {
  let difference = (key ^ load_keys(j)) & mask;
  return (j < row_count()) & ((difference.x | difference.y) == 0u);
}

// The greatest distance below `limit`, a power of two, at which a leaf still shares the bits in `mask` with leaf i.
fn reach(i: u32, key: vec2u, direction: u32, mask: vec2u, limit: u32) -> u32 {
  var distance = 0u;
  for (var step = limit / 2u; step > 0u; step /= 2u) {
    if shares(key, i + direction * (distance + step), mask) {
      distance += step;
    }
  }
  return distance;
}

// Its box is empty until the refit. Memory can take a whole node without reading it first.
fn store_node(node: u32, left: u32, right: u32) {
  store4_nodes(2u * node, vec4u(vec3u(0x7f800000u), 0xff800000u));
  store4_nodes(2u * node + 1u, vec4u(vec2u(0xff800000u), left, right));
}

fn store_split(split: u32, box: u32, first: u32, last: u32) {
  store_splits(3u * split, box);
  store_splits(3u * split + 1u, first);
  store_splits(3u * split + 2u, last);
}

fn make_nodes(i: u32) {
  let first_leaf_node = row_count() - 1u;
  let key = load_keys(i);
  store_leaf_primitives(i, key.x & number_mask());
  store_node(first_leaf_node + i, NONE, key.x & number_mask());
  store_leaf_boxes(i, NODE_WORDS * (first_leaf_node + i));
  if i == first_leaf_node {
    store_split(i, NONE, 0u, 0u);
    return;
  }

  let before = shared_bits(key, i - 1u);
  let after = shared_bits(key, i + 1u);
  // Plus or minus one. Indices below zero wrap round, and so count as absent.
  let direction = select(NONE, 1u, after > before);
  let outside_bits = top_bits(min(before, after));
  var limit = 2u;
  while shares(key, i + direction * limit, outside_bits) {
    limit *= 2u;
  }
  let other_end = i + direction * reach(i, key, direction, outside_bits, limit);
  let own_side = reach(i, key, direction, top_bits(shared_bits(key, other_end)), limit);
  let split = i + direction * own_side - u32(direction == NONE);

  let first = min(i, other_end);
  let last = max(i, other_end);
  let left = split + select(0u, first_leaf_node, split == first);
  let right = split + 1u + select(0u, first_leaf_node, split + 1u == last);
  store_node(i, left, right);
  store_split(split, NODE_WORDS * i, first, last);
}

fn run(group: u32, t: u32) {
  let i = group * THREADS + t;
  if i < row_count() {
    make_nodes(i);
  }
  if i == 0u {
    store_leaf_count(0u, row_count());
  }
  if i == 0u && row_count() == 0u {
    store_node(0u, NONE, NONE);
  }
}
