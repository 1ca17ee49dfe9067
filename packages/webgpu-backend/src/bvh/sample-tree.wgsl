// One level of the samples' tree. A workgroup splits one node's samples, and queues its children.

#import "./sample-lists.wgsl"

const BINS = 16u;
// A least number is kept as its complement, so that it too merges by max and starts from zero. A bin is its least
// corner, its greatest, and a count.
const BIN_WORDS = 7u;

// The least of the six features and of the three axes, and then their greatest.
var<workgroup> ranges: array<atomic<u32>, 18>;
var<workgroup> bins: array<atomic<u32>, 6u * BINS * BIN_WORDS>;
var<workgroup> child_counts: array<atomic<u32>, 2>;
// Complements too.
var<workgroup> best_cost: atomic<u32>;
var<workgroup> best_candidate: atomic<u32>;
var<workgroup> queued: vec3u;

fn sample_at(sample: u32) -> FixedBox {
  return FixedBox(load4_samples(2u * sample).xyz, load4_samples(2u * sample + 1u).xyz);
}

fn least_in(range: u32) -> u32 {
  return ~atomicLoad(&ranges[range]);
}

fn width_of(range: u32) -> u32 {
  return atomicLoad(&ranges[9u + range]) - least_in(range);
}

fn bin_shift(feature: u32) -> u32 {
  return excess_bits(width_of(feature), 4u);
}

// Finds `ranges`. Most of the merging is done in registers.
fn measure(first: u32, end: u32) {
  var own = array<vec3u, 6>();
  for (var sample = first; sample < end; sample += THREADS) {
    let box = sample_at(sample);
    let extent = box.high - box.low;
    let values = array(~centre_of(box), ~extent, ~box.low, centre_of(box), extent, box.high);
    @unroll for (var k = 0u; k < 6u; k++) {
      own[k] = max(own[k], values[k]);
    }
  }
  if first < end {
    @unroll for (var k = 0u; k < 18u; k++) {
      atomicMax(&ranges[k], own[k / 3u][k % 3u]);
    }
  }
}

fn bin_corner(at: u32) -> vec3u {
  return vec3u(atomicLoad(&bins[at]), atomicLoad(&bins[at + 1u]), atomicLoad(&bins[at + 2u]));
}

fn add_to_bin(at: u32, box: FixedBox) {
  // Reads of one word are shared, where atomics on it take turns. Few samples widen a bin.
  let known = array(bin_corner(at), bin_corner(at + 3u));
  let own = array(~box.low, box.high);
  @unroll for (var k = 0u; k < 6u; k++) {
    if own[k / 3u][k % 3u] > known[k / 3u][k % 3u] {
      atomicMax(&bins[at + k], own[k / 3u][k % 3u]);
    }
  }
  atomicAdd(&bins[at + 6u], 1u);
}

fn fill_bins(first: u32, end: u32) {
  var scales = array<vec2u, 6>();
  @unroll for (var feature = 0u; feature < 6u; feature++) {
    scales[feature] = vec2u(least_in(feature), bin_shift(feature));
  }
  for (var sample = first; sample < end; sample += THREADS) {
    let box = sample_at(sample);
    @unroll for (var feature = 0u; feature < 6u; feature++) {
      let bin = (feature_of(box, feature) - scales[feature].x) >> scales[feature].y;
      add_to_bin(BIN_WORDS * (BINS * feature + bin), box);
    }
  }
}

// Some bins, merged.
struct Side {
  low_complement: vec3u,
  high: vec3u,
  count: u32,
}

fn with_bin(side: Side, bin: Side, taken: bool) -> Side {
  let mask = u32(taken);
  return Side(max(side.low_complement, mask * bin.low_complement), max(side.high, mask * bin.high), side.count + mask * bin.count);
}

fn cost_of(side: Side, shift: u32) -> u32 {
  let lengths = ((side.high - ~side.low_complement) >> vec3u(shift)) + 1u;
  return dot(lengths, lengths.yzx) * side.count;
}

// Candidate c splits just before bin c, where the bins of all features are numbered in turn.
fn candidate_cost(candidate: u32, shift: u32) -> u32 {
  if candidate >= 6u * BINS {
    return NONE;
  }
  var left = Side();
  var right = Side();
  @unroll for (var k = 0u; k < 16u; k++) {
    let at = BIN_WORDS * (candidate / BINS * BINS + k);
    let bin = Side(bin_corner(at), bin_corner(at + 3u), atomicLoad(&bins[at + 6u]));
    left = with_bin(left, bin, k < candidate % BINS);
    right = with_bin(right, bin, k >= candidate % BINS);
  }
  return select(cost_of(left, shift) + cost_of(right, shift), NONE, left.count == 0u || right.count == 0u);
}

// It lies in the middle of any empty bins. Without a candidate everything goes to the left.
fn threshold_of(candidate: u32) -> u32 {
  if candidate == NONE {
    return NONE;
  }
  var next = candidate;
  while atomicLoad(&bins[BIN_WORDS * next + 6u]) == 0u {
    next++;
  }
  let feature = candidate / BINS;
  return least_in(feature) + (((candidate + next) / 2u % BINS) << bin_shift(feature));
}

// Queues a child to be split, or marks it as left out.
fn settle(child: u32, first: u32, end: u32) {
  let level = params.level + 1u;
  if end - first >= MIN_SAMPLES {
    enqueue(level, add_queues(QUEUE_WORDS * level, 1u), vec3u(child, first, end));
  } else {
    store_sample_tree(SAMPLE_NODE_WORDS * child, NONE);
  }
}

fn run(group: u32, t: u32) {
  if t == 0u {
    let queue = QUEUE_WORDS * params.level;
    let at = queue + 1u + 3u * group;
    queued = vec3u(load_queues(at), load_queues(at + 1u), load_queues(at + 2u)) * u32(group < load_queues(queue));
  }
  let entry = workgroupUniformLoad(&queued);
  let node = entry.x;
  let first = entry.y;
  let end = entry.z;
  if node == 0u {
    return;
  }

  measure(first + t, end);
  workgroupBarrier();
  fill_bins(first + t, end);
  workgroupBarrier();
  let longest = greatest_of(vec3u(width_of(6u), width_of(7u), width_of(8u)));
  let cost = candidate_cost(t, excess_bits(longest, 8u));
  if cost != NONE {
    atomicMax(&best_cost, ~cost);
  }
  workgroupBarrier();
  if cost != NONE && ~cost == atomicLoad(&best_cost) {
    atomicMax(&best_candidate, ~t);
  }
  workgroupBarrier();

  let best = ~atomicLoad(&best_candidate);
  let feature = select(best / BINS, 0u, best == NONE);
  let threshold = threshold_of(best);
  for (var sample = first + t; sample < end; sample += THREADS) {
    let box = sample_at(sample);
    let goes_right = feature_of(box, feature) >= threshold;
    let place = atomicAdd(&child_counts[u32(goes_right)], 1u);
    store_sample(select(first + place, end - 1u - place, goes_right), box);
  }
  workgroupBarrier();
  if t < 2u && params.level + 1u < LEVELS {
    let middle = first + atomicLoad(&child_counts[0]);
    settle(2u * node + t, select(first, middle, t == 1u), select(middle, end, t == 1u));
  }
  if t < 3u {
    let record = SAMPLE_NODE_WORDS * node;
    store_sample_tree(record + t, vec3u(feature, threshold, excess_bits(longest + longest / 4u, 10u))[t]);
    store_sample_tree(record + 3u + t, least_in(6u + t) - width_of(6u + t) / 8u);
  }
}
