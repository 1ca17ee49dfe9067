// What the kernels of `TreeKeysStep` share. The reference's tree-keys.ts defines and explains each part.
//
// `survey` holds the exponent that sets the scale, then the best score in each group, then each sample's node, and
// then a queue for each level of the samples' tree: how many of its nodes are to be split, and which.

#import "../shared/order.wgsl"

const SCORES_AT = 1u;
const OWNERS_AT = SCORES_AT + MAX_GROUPS;
const QUEUES_AT = OWNERS_AT + 2u * MAX_GROUPS;
// A score is a primitive's prominence, and then its number in this many bits.
const NUMBER_BITS = 27u;

// Node i of the samples' tree has the children 2i and 2i + 1. Its words are its feature (or NONE if it is left out), its
// threshold, the bits of a cell's size, and the corner of its grid.
const SAMPLE_NODE_WORDS = 6u;

struct FixedBox {
  low: vec3u,
  high: vec3u,
}

fn bit_length(value: u32) -> u32 {
  return 32u - countLeadingZeros(value);
}

// By how much to shift a number so that it fits in `bits`.
fn excess_bits(value: u32, bits: u32) -> u32 {
  return max(bit_length(value), bits) - bits;
}

fn greatest_of(v: vec3u) -> u32 {
  return max(v.x, max(v.y, v.z));
}

fn group_count() -> u32 {
  return min(min(row_count(), 32u + row_count() / 8u), MAX_GROUPS);
}

fn queue_of(level: u32) -> u32 {
  return QUEUES_AT + QUEUE_WORDS * level;
}

fn pick_of(group: u32) -> u32 {
  return (group * 0x9e3779b1u) % row_count();
}

fn corner_at(word: u32) -> vec3u {
  return vec3u(load_unchecked_boxes(word), load_unchecked_boxes(word + 1u), load_unchecked_boxes(word + 2u));
}

fn exponents(bits: vec3u) -> vec3u {
  return (bits >> vec3u(23u)) & vec3u(255u);
}

fn to_fixed(bits: vec3u, top: u32) -> vec3u {
  let exponent = exponents(bits);
  let mantissa = (bits & vec3u(0x7fffffu)) | (min(exponent, vec3u(1u)) << vec3u(23u));
  let scaled = (mantissa << vec3u(5u)) >> min(top - max(exponent, vec3u(1u)), vec3u(31u));
  let magnitude = select(scaled, vec3u(0x1fffffe0u), exponent > vec3u(top));
  let is_negative = (bits - SIGN) <= vec3u(0x7f800000u);
  return select(0x20000000u + magnitude, 0x20000000u - magnitude, is_negative);
}

fn fixed_box(primitive: u32, top: u32) -> FixedBox {
  let low = to_fixed(corner_at(6u * primitive), top);
  return FixedBox(low, max(low, to_fixed(corner_at(6u * primitive + 3u), top)));
}

fn centre_of(box: FixedBox) -> vec3u {
  return (box.low + box.high) >> vec3u(1u);
}

// The six numbers by which a node may split: the centre, then the extent.
fn feature_of(box: FixedBox, feature: u32) -> u32 {
  let three = select(box.high - box.low, centre_of(box), feature < 3u);
  return select(select(three.z, three.y, feature % 3u == 1u), three.x, feature % 3u == 0u);
}
