// Gives each key of a tile its place in the tile's sorted order.
//
// The workgroup is cut into rows of 32 invocations. A row holds 32·ITEMS neighbouring keys, 32 at a time, and has its
// own counter for each digit. Counters live in `stage`, which must be zero at the start.

const ROW = 32u;
const COUNTER_BITS = 32u / ROWS_PER_WORD;
const COUNTER_WORDS = COUNTER_ROWS * RADIX;
const COUNTER_MASK = NONE >> (32u - COUNTER_BITS);

// A digit's keys in this tile, and in the whole input.
alias Item = vec2u;

fn combine(a: Item, b: Item) -> Item {
  return a + b;
}

var<workgroup> stage: array<atomic<u32>, STAGE_WORDS>;
// For each digit, what to add to a place in the tile to get the place in the output.
var<workgroup> destinations: array<u32, RADIX>;

var<private> own_keys: array<u32, ITEMS>;
var<private> places: array<u32, ITEMS>;

// Where in the tile an invocation's k-th key comes from.
fn source_of(t: u32, k: u32) -> u32 {
  return (t / ROW * ITEMS + k) * ROW + t % ROW;
}

fn counter_of(t: u32, key: u32) -> u32 {
  return t / (ROW * ROWS_PER_WORD) * RADIX + digit_of(key);
}

fn counter_shift(t: u32) -> u32 {
  return t / ROW % ROWS_PER_WORD * COUNTER_BITS;
}

// Fast, but stable only where a row's atomics happen in lane order. WGSL does not promise that, so the caller checks.
fn rank_by_atomics(t: u32, length: u32) {
  @unroll for (var k = 0u; k < ITEMS; k++) {
    if source_of(t, k) < length {
      let before = atomicAdd(&stage[counter_of(t, own_keys[k])], 1u << counter_shift(t));
      places[k] = (before >> counter_shift(t)) & COUNTER_MASK;
    }
  }
}

// Stable everywhere: the lanes of a row that share a digit find each other in a mask.
fn rank_by_masks(t: u32, length: u32) {
  let lane_bit = 1u << (t % ROW);
  @unroll for (var k = 0u; k < ITEMS; k++) {
    let present = source_of(t, k) < length;
    let mask = COUNTER_WORDS + t / ROW * RADIX + digit_of(own_keys[k]);
    let counter = counter_of(t, own_keys[k]);
    if present {
      atomicOr(&stage[mask], lane_bit);
    }
    workgroupBarrier();
    let peers = atomicLoad(&stage[mask]);
    let earlier_peers = countOneBits(peers & (lane_bit - 1u));
    places[k] = ((atomicLoad(&stage[counter]) >> counter_shift(t)) & COUNTER_MASK) + earlier_peers;
    workgroupBarrier();
    if present && earlier_peers == 0u {
      atomicAdd(&stage[counter], countOneBits(peers) << counter_shift(t));
    }
    // Each lane takes back its own bit, so the next round need not wait.
    if present {
      atomicAnd(&stage[mask], ~lane_bit);
    }
  }
}

// Turns ranks within a row into places in the tile. `outside` is a digit's keys in earlier tiles, and in all tiles.
fn place_ranks(t: u32, outside: vec2u, only_tile: bool) {
  // Adding this to a word of counters adds one to each.
  const EACH_COUNTER = NONE / COUNTER_MASK;
  workgroupBarrier();
  var starts: array<u32, COUNTER_ROWS>;
  var in_tile = 0u;
  if t < RADIX {
    @unroll for (var w = 0u; w < COUNTER_ROWS; w++) {
      let counters = atomicLoad(&stage[w * RADIX + t]);
      starts[w] = in_tile * EACH_COUNTER + select(0u, counters << 16u, ROWS_PER_WORD == 2u);
      in_tile += select(counters, (counters & 0xffffu) + (counters >> 16u), ROWS_PER_WORD == 2u);
    }
  }
  let lower_digits = workgroup_scan(vec2u(in_tile, select(outside.y, in_tile, only_tile)), t).before;
  if t < RADIX {
    @unroll for (var w = 0u; w < COUNTER_ROWS; w++) {
      atomicStore(&stage[w * RADIX + t], starts[w] + lower_digits.x * EACH_COUNTER);
    }
    destinations[t] = lower_digits.y + outside.x - lower_digits.x;
  }
  workgroupBarrier();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    places[k] += (atomicLoad(&stage[counter_of(t, own_keys[k])]) >> counter_shift(t)) & COUNTER_MASK;
  }
  workgroupBarrier();
}
