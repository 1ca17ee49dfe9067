// Gives each key of a tile its place in the tile's sorted order.
//
// The workgroup is cut into rows of 32 invocations. A row holds 32·ITEMS neighbouring keys, 32 at a time, and has a
// 16-bit counter for each digit; two rows share a word. Counters and masks live in `stage`, and start from zero.

#import "./pass.wgsl"
#import "./running-sums.wgsl"
#import "./staged-keys.wgsl"

const ROW = 32u;
const COUNTER_WORDS = ROW_PAIRS * RADIX;
const MASKS_END = 3u * COUNTER_WORDS;
const BOTH_HALVES = 0x00010001u;

// For each digit, what to add to a place in the tile to get the place in the output.
var<workgroup> destinations: array<u32, RADIX>;
// That of the tile's range.
var<private> tile_digit: u32;

fn digit_of(key: Key) -> u32 {
  return bits_from(key, shift_of(tile_digit)) & mask_of(tile_digit);
}

// The t-th digit in sorted order.
fn own_digit(t: u32, digit: u32) -> u32 {
  return (t + lowest_of(digit)) % RADIX;
}

// Where in the tile an invocation's k-th key comes from.
fn source_of(t: u32, k: u32) -> u32 {
  return t / ROW * (ITEMS * ROW) + t % ROW + k * ROW;
}

// Whether that is a key of the tile's, and not padding.
fn is_in(tile: Tile, t: u32, k: u32) -> bool {
  return is_under(k * ROW, tile.length - source_of(t, 0u));
}

fn counter_of(t: u32, key: Key) -> u32 {
  return t / (2u * ROW) * RADIX + digit_of(key);
}

fn counter_shift(t: u32) -> u32 {
  return t / ROW % 2u * 16u;
}

fn counters_of(t: u32, key: Key) -> u32 {
  return staged(counter_of(t, key));
}

// The 16 bits of a word of counters that belong to this invocation's row.
fn own_half(t: u32, counters: u32) -> u32 {
  return (counters >> counter_shift(t)) & 0xffffu;
}

fn clear_counters(words: u32, t: u32) {
  for (var word = 0u; word < words; word += THREADS) {
    stage_word(word + t, 0u);
  }
  workgroupBarrier();
}

// Fast, but stable only where a row's atomics happen in lane order. WGSL does not promise that, so the caller checks.
fn rank_by_atomic(t: u32, key: Key) -> u32 {
  return atomicAdd(&stage[counter_of(t, key)], 1u << counter_shift(t));
}

// Stable everywhere: the lanes of a row that share a digit find each other in a mask. All invocations call it together.
fn rank_by_mask(t: u32, key: Key) -> u32 {
  let lane_bit = 1u << (t % ROW);
  let mask = COUNTER_WORDS + t / ROW * RADIX + digit_of(key);
  atomicOr(&stage[mask], lane_bit);
  workgroupBarrier();
  let peers = staged(mask);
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

// Turns each counter into the place at which its keys start, after a barrier. `outside` is as from `outside_tile`.
fn scan_counters(t: u32, outside: vec2u) {
  let digit = min(own_digit(t, tile_digit), RADIX - 1u);
  var in_tile = 0u;
  if t < RADIX {
    @unroll for (var pair = 0u; pair < ROW_PAIRS; pair++) {
      in_tile += atomicLoad(&stage[pair * RADIX + digit]);
    }
  }
  let lower_digits = sums_before(vec2u((in_tile & 0xffffu) + (in_tile >> 16u), outside.y), t);
  if t < RADIX {
    var counters = array<u32, ROW_PAIRS>();
    @unroll for (var pair = 0u; pair < ROW_PAIRS; pair++) {
      counters[pair] = atomicLoad(&stage[pair * RADIX + digit]);
    }
    var start = lower_digits.x;
    @unroll for (var pair = 0u; pair < ROW_PAIRS; pair++) {
      atomicStore(&stage[pair * RADIX + digit], start * BOTH_HALVES + (counters[pair] << 16u));
      start += (counters[pair] & 0xffffu) + (counters[pair] >> 16u);
    }
    destinations[digit] = lower_digits.y + outside.x - lower_digits.x;
  }
  workgroupBarrier();
}
