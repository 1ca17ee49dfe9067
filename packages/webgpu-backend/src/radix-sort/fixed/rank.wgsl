// Gives each key of a tile its place in the tile's sorted order.
//
// The workgroup is cut into rows of 32 invocations. A row holds 32·ITEMS neighbouring keys, 32 at a time, and has a
// 16-bit counter for each digit; two rows share a word. Counters and masks live in `stage`, and start from zero.

#import "../../shared/workgroup-scan.wgsl"
#import "./pass.wgsl"

const ROW = 32u;
const COUNTER_WORDS = ROW_PAIRS * RADIX;
const BOTH_HALVES = 0x00010001u;

var<workgroup> stage: array<atomic<u32>, STAGE_WORDS>;
// For each digit, what to add to a place in the tile to get the place in the output.
var<workgroup> destinations: array<u32, RADIX>;

// Where in the tile an invocation's k-th key comes from.
fn source_of(t: u32, k: u32) -> u32 {
  return t / ROW * (ITEMS * ROW) + t % ROW + k * ROW;
}

fn counter_of(t: u32, key: u32) -> u32 {
  return t / (2u * ROW) * RADIX + digit_of(key);
}

fn counter_shift(t: u32) -> u32 {
  return t / ROW % 2u * 16u;
}

fn counters_of(t: u32, key: u32) -> u32 {
  return atomicLoad(&stage[counter_of(t, key)]);
}

// The 16 bits of a word of counters that belong to this invocation's row.
fn own_half(t: u32, counters: u32) -> u32 {
  return (counters >> counter_shift(t)) & 0xffffu;
}

// Fast, but stable only where a row's atomics happen in lane order. WGSL does not promise that, so the caller checks.
fn rank_by_atomic(t: u32, key: u32) -> u32 {
  return atomicAdd(&stage[counter_of(t, key)], 1u << counter_shift(t));
}

// Stable everywhere: the lanes of a row that share a digit find each other in a mask. All invocations call it together.
fn rank_by_mask(t: u32, key: u32) -> u32 {
  let lane_bit = 1u << (t % ROW);
  let mask = COUNTER_WORDS + t / ROW * RADIX + digit_of(key);
  atomicOr(&stage[mask], lane_bit);
  workgroupBarrier();
  let peers = atomicLoad(&stage[mask]);
  let earlier_peers = countOneBits(peers & (lane_bit - 1u));
  let rank = counters_of(t, key) + (earlier_peers << counter_shift(t));
  workgroupBarrier();
  if earlier_peers == 0u {
    atomicAdd(&stage[counter_of(t, key)], countOneBits(peers) << counter_shift(t));
  }
  // Each lane takes back its own bit, so the next round need not wait.
  atomicAnd(&stage[mask], ~lane_bit);
  return rank;
}

// Turns each counter into the place at which its keys start. `outside` is a digit's keys in earlier tiles, and in all.
fn scan_counters(t: u32, outside: vec2u) {
  workgroupBarrier();
  var starts = array<u32, ROW_PAIRS>();
  var in_tile = 0u;
  if t < RADIX {
    @unroll for (var pair = 0u; pair < ROW_PAIRS; pair++) {
      let counters = atomicLoad(&stage[pair * RADIX + t]);
      starts[pair] = in_tile * BOTH_HALVES + (counters << 16u);
      in_tile += (counters & 0xffffu) + (counters >> 16u);
    }
  }
  let lower_digits = workgroup_scan(vec2u(in_tile, select(outside.y, in_tile, tile_count() == 1u)), t).before;
  if t < RADIX {
    @unroll for (var pair = 0u; pair < ROW_PAIRS; pair++) {
      atomicStore(&stage[pair * RADIX + t], starts[pair] + lower_digits.x * BOTH_HALVES);
    }
    destinations[t] = lower_digits.y + outside.x - lower_digits.x;
  }
  workgroupBarrier();
}
