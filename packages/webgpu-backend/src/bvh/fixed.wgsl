// What the kernels of `TreeKeysStep` share. The reference's tree-keys.ts defines and explains each part.

#import "../shared/bits.wgsl"

// Node i of the samples' tree has the children 2i and 2i + 1. Its words are its feature (or NONE if it is left out), its
// threshold, the bits of a cell's sides (a byte each), and the corner of its grid.
const SAMPLE_NODE_WORDS = 6u;

struct FixedBox {
  low: vec3u,
  high: vec3u,
}

fn group_count() -> u32 {
  return min(min(row_count(), 32u + row_count() / 8u), MAX_GROUPS);
}

fn bit_length(value: u32) -> u32 {
  return 32u - leading_zeros(value);
}

// By how much to shift a number so that it fits in `bits`.
fn excess_bits(value: u32, bits: u32) -> u32 {
  return max(bit_length(value), bits) - bits;
}

fn greatest_of(v: vec3u) -> u32 {
  return max(v.x, max(v.y, v.z));
}

fn centre_of(box: FixedBox) -> vec3u {
  return (box.low + box.high) >> vec3u(1u);
}

// The six numbers by which a node may split: the centre, then the extent.
fn feature_of(box: FixedBox, feature: u32) -> u32 {
  let three = select(box.high - box.low, centre_of(box), feature < 3u);
  return select(select(three.z, three.y, feature % 3u == 1u), three.x, feature % 3u == 0u);
}
