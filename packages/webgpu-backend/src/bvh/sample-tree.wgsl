// One level of the samples' tree. A workgroup finds its node's samples, splits them, and hands them to the children.

#import "./fixed.wgsl"

const BINS = 16u;
// A range is the complement of its least number and then its greatest, so that both merge by max and start from zero.
// A bin is three ranges and a count.
const BIN_WORDS = 7u;

// The ranges of the six features, and then of the three axes.
var<workgroup> ranges: array<atomic<u32>, 18>;
var<workgroup> bins: array<atomic<u32>, 6u * BINS * BIN_WORDS>;
var<workgroup> child_counts: array<atomic<u32>, 2>;
// Complements, as in a range.
var<workgroup> best_cost: atomic<u32>;
var<workgroup> best_candidate: atomic<u32>;
var<workgroup> queued_node: u32;

fn sample_box(sample: u32) -> FixedBox {
  let prominent = load_survey(SCORES_AT + sample / 2u) & ((1u << NUMBER_BITS) - 1u);
  return fixed_box(select(pick_of(sample / 2u), prominent, sample % 2u == 1u), load_survey(0u));
}

// A read is shared among invocations, where atomics on one word would take turns.
fn widen_range(i: u32, value: u32) {
  if value > atomicLoad(&ranges[i]) {
    atomicMax(&ranges[i], value);
  }
}

fn widen_bin(i: u32, value: u32) {
  if value > atomicLoad(&bins[i]) {
    atomicMax(&bins[i], value);
  }
}

fn least_in(range: u32) -> u32 {
  return ~atomicLoad(&ranges[2u * range]);
}

fn width_of(range: u32) -> u32 {
  return atomicLoad(&ranges[2u * range + 1u]) - least_in(range);
}

fn bin_shift(feature: u32) -> u32 {
  return excess_bits(width_of(feature), 4u);
}

fn measure(box: FixedBox) {
  @unroll for (var feature = 0u; feature < 6u; feature++) {
    widen_range(2u * feature, ~feature_of(box, feature));
    widen_range(2u * feature + 1u, feature_of(box, feature));
  }
  @unroll for (var axis = 0u; axis < 3u; axis++) {
    widen_range(12u + 2u * axis, ~box.low[axis]);
    widen_range(13u + 2u * axis, box.high[axis]);
  }
}

fn add_to_bins(box: FixedBox) {
  for (var feature = 0u; feature < 6u; feature++) {
    let at = BIN_WORDS * (BINS * feature + ((feature_of(box, feature) - least_in(feature)) >> bin_shift(feature)));
    @unroll for (var axis = 0u; axis < 3u; axis++) {
      widen_bin(at + axis, ~box.low[axis]);
      widen_bin(at + 3u + axis, box.high[axis]);
    }
    atomicAdd(&bins[at + 6u], 1u);
  }
}

fn bin_corner(at: u32) -> vec3u {
  return vec3u(atomicLoad(&bins[at]), atomicLoad(&bins[at + 1u]), atomicLoad(&bins[at + 2u]));
}

// Zero if these bins are empty.
fn cost_of(first: u32, end: u32, shift: u32) -> u32 {
  var low_complement = vec3u();
  var high = vec3u();
  var count = 0u;
  for (var at = BIN_WORDS * first; at < BIN_WORDS * end; at += BIN_WORDS) {
    low_complement = max(low_complement, bin_corner(at));
    high = max(high, bin_corner(at + 3u));
    count += atomicLoad(&bins[at + 6u]);
  }
  let sides = ((high - ~low_complement) >> vec3u(shift)) + 1u;
  return dot(sides, sides.yzx) * count;
}

// Candidate c splits just before bin c, where the bins of all features are numbered in turn.
fn candidate_cost(candidate: u32, shift: u32) -> u32 {
  if candidate >= 6u * BINS {
    return NONE;
  }
  let first = candidate / BINS * BINS;
  let left = cost_of(first, candidate, shift);
  let right = cost_of(candidate, first + BINS, shift);
  return select(left + right, NONE, left == 0u || right == 0u);
}

// This invocation's samples that belong to the node, as a bit for each.
fn members_of(node: u32, t: u32) -> u32 {
  var members = 0u;
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let sample = k * THREADS + t;
    members |= u32((load_survey(OWNERS_AT + sample) == node) & (sample < 2u * group_count())) << k;
  }
  return members;
}

// Queues a child to be split, or marks it as left out.
fn settle(child: u32) {
  if atomicLoad(&child_counts[child % 2u]) >= MIN_SAMPLES {
    let queue = queue_of(params.level + 1u);
    store_survey(queue + 1u + add_survey(queue, 1u), child);
  } else {
    store_sample_tree(SAMPLE_NODE_WORDS * child, NONE);
  }
}

fn run(group: u32, t: u32) {
  let queue = queue_of(params.level);
  if t == 0u {
    queued_node = select(NONE, load_survey(queue + 1u + group), group < load_survey(queue));
  }
  let node = workgroupUniformLoad(&queued_node);
  if node == NONE {
    return;
  }

  let members = members_of(node, t);
  for (var rest = members; rest != 0u; rest &= rest - 1u) {
    measure(sample_box(firstTrailingBit(rest) * THREADS + t));
  }
  workgroupBarrier();
  for (var rest = members; rest != 0u; rest &= rest - 1u) {
    add_to_bins(sample_box(firstTrailingBit(rest) * THREADS + t));
  }
  workgroupBarrier();
  let longest = greatest_of(vec3u(width_of(6u), width_of(7u), width_of(8u)));
  let cost = candidate_cost(t, excess_bits(longest, 8u));
  atomicMax(&best_cost, ~cost);
  workgroupBarrier();
  if cost != NONE && ~cost == atomicLoad(&best_cost) {
    atomicMax(&best_candidate, ~t);
  }
  workgroupBarrier();

  let best = ~atomicLoad(&best_candidate);
  let feature = select(best / BINS, 0u, best == NONE);
  let threshold = select(least_in(feature) + ((best % BINS) << bin_shift(feature)), NONE, best == NONE);
  for (var rest = members; rest != 0u; rest &= rest - 1u) {
    let sample = firstTrailingBit(rest) * THREADS + t;
    let side = u32(feature_of(sample_box(sample), feature) >= threshold);
    store_survey(OWNERS_AT + sample, 2u * node + side);
    atomicAdd(&child_counts[side], 1u);
  }
  workgroupBarrier();
  if t < 2u && params.level + 1u < LEVELS {
    settle(2u * node + t);
  }
  if t < 3u {
    let record = SAMPLE_NODE_WORDS * node;
    store_sample_tree(record + t, vec3u(feature, threshold, excess_bits(longest + longest / 4u, 10u))[t]);
    store_sample_tree(record + 3u + t, least_in(6u + t) - width_of(6u + t) / 8u);
  }
}
