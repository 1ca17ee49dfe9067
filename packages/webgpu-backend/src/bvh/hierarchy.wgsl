// Karras, "Maximizing Parallelism in the Construction of BVHs, Octrees, and k-d Trees" (2012). Each invocation makes
// one leaf, and the inner node that has that leaf at one end of its range.

#import "../shared/each.wgsl"

const NODE_WORDS = 8u;

// How many leading bits the keys of leaves i and j share, plus one; or zero if there is no leaf j.
fn shared_bits(i: u32, code: u32, j: u32) -> u32 {
  if j >= params.capacity {
    return 0u;
  }
  let difference = code ^ load_unchecked_codes(j);
  return 1u + select(countLeadingZeros(difference), 32u + countLeadingZeros(i ^ j), difference == 0u);
}

// The greatest distance below `limit`, a power of two, at which a leaf still shares more than `bits` with leaf i.
fn reach(i: u32, code: u32, direction: u32, bits: u32, limit: u32) -> u32 {
  var distance = 0u;
  for (var step = limit / 2u; step > 0u; step /= 2u) {
    if shared_bits(i, code, i + direction * (distance + step)) > bits {
      distance += step;
    }
  }
  return distance;
}

fn store_links(node: u32, left: u32, right: u32) {
  store_nodes(NODE_WORDS * node + 6u, left);
  store_nodes(NODE_WORDS * node + 7u, right);
}

fn store_split(split: u32, box: u32, first: u32, last: u32) {
  store_splits(3u * split, box);
  store_splits(3u * split + 1u, first);
  store_splits(3u * split + 2u, last);
}

fn each(i: u32) {
  let first_leaf_node = params.capacity - 1u;
  store_links(first_leaf_node + i, NONE, load_unchecked_leaf_primitives(i));
  store_leaf_boxes(i, NODE_WORDS * (first_leaf_node + i));
  if i == first_leaf_node {
    store_split(i, NONE, 0u, 0u);
    return;
  }

  let code = load_unchecked_codes(i);
  let before = shared_bits(i, code, i - 1u);
  let after = shared_bits(i, code, i + 1u);
  // Plus or minus one. Indices below zero wrap round, and so count as absent.
  let direction = select(NONE, 1u, after > before);
  let outside_bits = min(before, after);
  var limit = 2u;
  while shared_bits(i, code, i + direction * limit) > outside_bits {
    limit *= 2u;
  }
  let other_end = i + direction * reach(i, code, direction, outside_bits, limit);
  let own_side = reach(i, code, direction, shared_bits(i, code, other_end), limit);
  let split = i + direction * own_side - u32(direction == NONE);

  let first = min(i, other_end);
  let last = max(i, other_end);
  let left = split + select(0u, first_leaf_node, split == first);
  let right = split + 1u + select(0u, first_leaf_node, split + 1u == last);
  store_links(i, left, right);
  store_split(split, NODE_WORDS * i, first, last);
}
