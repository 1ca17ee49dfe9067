// Builds the samples' tree in one dispatch. With the samples in the tree's order, a node is a range of them.
// A workgroup has a stretch of that order, and splits every node that reaches it, from the root down. So several
// workgroups split the same node alike, which is quicker than a dispatch for each level.
//
// Each workgroup keeps that order in two `lists` of its own, which the levels use in turn.

#import "./fixed.wgsl"

const BINS = 16u;
// A least number is kept as its complement, so that it too merges by max and starts from zero. A bin is its least
// corner, its greatest, and a count.
const BIN_WORDS = 7u;

// The least of the six features and of the three axes, and then their greatest.
var<workgroup> ranges: array<atomic<u32>, 18>;
var<workgroup> bins: array<array<array<atomic<u32>, BIN_WORDS>, BINS>, 6>;
// Complements too.
var<workgroup> best_cost: atomic<u32>;
var<workgroup> best_candidate: atomic<u32>;
var<workgroup> child_counts: array<atomic<u32>, 2>;
var<workgroup> left_count: u32;

struct Node {
  number: u32,
  first: u32,
  end: u32,
  // Where its list starts in `lists`. The root needs none.
  list: u32,
}

fn number_at(node: Node, place: u32) -> u32 {
  if node.number == 1u {
    return place;
  }
  return load_lists(node.list + place);
}

fn sample_box(sample: u32) -> FixedBox {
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

fn squeezes() -> vec3u {
  var finest = 32u;
  var shortest = vec3u();
  @unroll for (var axis = 0u; axis < 3u; axis++) {
    let size = max(atomicLoad(&ranges[12u + axis]), width_of(axis) >> 10u);
    finest = min(finest, select(32u, bit_length(size), size > 0u));
    shortest[axis] = bit_length(least_in(3u + axis));
  }
  return max(shortest, vec3u(finest + 1u)) - (finest + 1u);
}

fn shifts_for(sides: vec3u, squeeze: vec3u, bits: u32) -> vec3u {
  return min(squeeze + excess_bits(greatest_of(sides >> squeeze), bits), vec3u(31u));
}

// Finds `ranges`. Most of the merging is done in registers.
fn measure(node: Node, t: u32) {
  var own = array<vec3u, 6>();
  for (var place = node.first + t; place < node.end; place += THREADS) {
    let box = sample_box(number_at(node, place));
    let extent = box.high - box.low;
    let values = array(~centre_of(box), ~extent, ~box.low, centre_of(box), extent, box.high);
    @unroll for (var k = 0u; k < 6u; k++) {
      own[k] = max(own[k], values[k]);
    }
  }
  if node.first + t < node.end {
    @unroll for (var k = 0u; k < 18u; k++) {
      atomicMax(&ranges[k], own[k / 3u][k % 3u]);
    }
  }
}

// Some bins, merged.
struct Side {
  low_complement: vec3u,
  high: vec3u,
  count: u32,
}

fn bin_at(feature: u32, number: u32) -> Side {
  var words = array<u32, BIN_WORDS>();
  @unroll for (var k = 0u; k < 7u; k++) {
    words[k] = atomicLoad(&bins[feature][number][k]);
  }
  return Side(vec3u(words[0], words[1], words[2]), vec3u(words[3], words[4], words[5]), words[6]);
}

fn add_to_bin(feature: u32, number: u32, box: FixedBox) {
  let known = bin_at(feature, number);
  let own = array(~box.low, box.high);
  // Reads of one word are shared, where atomics on it take turns. Few samples widen a bin.
  if any((own[0] > known.low_complement) | (own[1] > known.high)) {
    @unroll for (var k = 0u; k < 6u; k++) {
      atomicMax(&bins[feature][number][k], own[k / 3u][k % 3u]);
    }
  }
  atomicAdd(&bins[feature][number][6], 1u);
}

fn fill_bins(node: Node, t: u32) {
  if node.first + t >= node.end {
    return;
  }
  var scales = array<vec2u, 6>();
  @unroll for (var feature = 0u; feature < 6u; feature++) {
    scales[feature] = vec2u(least_in(feature), bin_shift(feature));
  }
  for (var place = node.first + t; place < node.end; place += THREADS) {
    let box = sample_box(number_at(node, place));
    @unroll for (var feature = 0u; feature < 6u; feature++) {
      add_to_bin(feature, (feature_of(box, feature) - scales[feature].x) >> scales[feature].y, box);
    }
  }
}

fn with_bin(side: Side, bin: Side) -> Side {
  return Side(max(side.low_complement, bin.low_complement), max(side.high, bin.high), side.count + bin.count);
}

fn cost_of(side: Side, shifts: vec3u) -> u32 {
  let lengths = ((side.high - ~side.low_complement) >> shifts) + 1u;
  return dot(lengths, lengths.yzx) * side.count;
}

// Candidate c splits just before bin c, where the bins of all features are numbered in turn.
fn candidate_cost(candidate: u32, shifts: vec3u) -> u32 {
  if candidate >= 6u * BINS {
    return NONE;
  }
  var left = Side();
  var right = Side();
  @unroll for (var k = 0u; k < 16u; k++) {
    let bin = bin_at(candidate / BINS, k);
    if k < candidate % BINS {
      left = with_bin(left, bin);
    } else {
      right = with_bin(right, bin);
    }
  }
  return select(cost_of(left, shifts) + cost_of(right, shifts), NONE, left.count == 0u || right.count == 0u);
}

// It lies in the middle of any empty bins. Without a candidate everything goes to the left.
fn threshold_of(candidate: u32) -> u32 {
  if candidate == NONE {
    return NONE;
  }
  var next = candidate;
  while atomicLoad(&bins[next / BINS][next % BINS][6]) == 0u {
    next++;
  }
  let feature = candidate / BINS;
  return least_in(feature) + (((candidate + next) / 2u % BINS) << bin_shift(feature));
}

// Lists the children's samples from `next_list`, and gives the place at which the right child starts.
fn split_node(node: Node, next_list: u32, is_owner: bool, t: u32) -> u32 {
  measure(node, t);
  workgroupBarrier();
  fill_bins(node, t);
  workgroupBarrier();
  let sides = vec3u(width_of(6u), width_of(7u), width_of(8u));
  let squeeze = squeezes();
  let cost = candidate_cost(t, shifts_for(sides, squeeze, 8u));
  atomicMax(&best_cost, ~cost);
  workgroupBarrier();
  if cost != NONE && ~cost == atomicLoad(&best_cost) {
    atomicMax(&best_candidate, ~t);
  }
  workgroupBarrier();

  let best = ~atomicLoad(&best_candidate);
  let feature = select(best / BINS, 0u, best == NONE);
  let threshold = threshold_of(best);
  for (var place = node.first + t; place < node.end; place += THREADS) {
    let sample = number_at(node, place);
    if feature_of(sample_box(sample), feature) < threshold {
      store_lists(next_list + node.first + atomicAdd(&child_counts[0], 1u), sample);
    } else {
      store_lists(next_list + node.end - 1u - atomicAdd(&child_counts[1], 1u), sample);
    }
  }
  if is_owner && t < 3u {
    let record = SAMPLE_NODE_WORDS * node.number;
    let cell_bits = dot(shifts_for(sides + sides / 4u, squeeze, 10u), vec3u(1u, 1u << 8u, 1u << 16u));
    store_sample_tree(record + t, vec3u(feature, threshold, cell_bits)[t]);
    store_sample_tree(record + 3u + t, least_in(6u + t) - width_of(6u + t) / 8u);
  }
  storageBarrier();
  workgroupBarrier();

  if t < 6u * BINS {
    @unroll for (var k = 0u; k < 7u; k++) {
      atomicStore(&bins[t / BINS][t % BINS][k], 0u);
    }
  }
  if t < 18u {
    atomicStore(&ranges[t], 0u);
  }
  if t == 0u {
    atomicStore(&best_cost, 0u);
    atomicStore(&best_candidate, 0u);
    atomicStore(&child_counts[1], 0u);
    left_count = atomicExchange(&child_counts[0], 0u);
  }
  return node.first + workgroupUniformLoad(&left_count);
}

// A node that is split has MIN_SAMPLES samples or more, so its range includes this place.
fn milestone_from(place: u32) -> u32 {
  return ceil_div(place, MIN_SAMPLES) * MIN_SAMPLES;
}

fn run(group: u32, t: u32) {
  let samples = 2u * group_count();
  let stretch = MIN_SAMPLES * max(1u, ceil_div(samples, MIN_SAMPLES * params.workgroups));
  let start = group * stretch;
  if start >= max(samples, 1u) {
    return;
  }
  var waiting = array<Node, LEVELS>();
  waiting[0] = Node(1u, 0u, samples, 2u * samples * group);
  for (var depth = 1u; depth > 0u;) {
    depth--;
    let node = waiting[depth];
    let next_list = (4u * group + 1u) * samples - node.list;
    let is_owner = milestone_from(node.first) >= start;
    let ends = vec3u(node.first, split_node(node, next_list, is_owner, t), node.end);
    for (var side = 0u; side < 2u && node.number < (1u << (LEVELS - 1u)); side++) {
      let child = Node(2u * node.number + side, ends[side], ends[side + 1u], next_list);
      if child.end - child.first < MIN_SAMPLES {
        if is_owner && t == 0u {
          store_sample_tree(SAMPLE_NODE_WORDS * child.number, NONE);
        }
      } else if milestone_from(max(child.first, start)) < min(child.end, start + stretch) {
        waiting[depth] = child;
        depth++;
      }
    }
  }
}
