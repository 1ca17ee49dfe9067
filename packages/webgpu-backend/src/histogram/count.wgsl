// Counts values into bins. Each workgroup must flush its own counts at the end, so there are few of them, and each
// takes many tiles. Values of 64 bits are bound as words.
#import "../runtime/raise.wgsl"
#import binning
#import counting

const WORDS = 1u + u32(WIDE);

var<workgroup> group_outside: atomic<u32>;
var<private> own_outside = 0u;

// A key of 32 bits may be the skip index.
fn is_skipped(bin: u32) -> bool {
  return !HAS_outside && bin == NONE && PER_WORD_values == 1u;
}

fn bits_at(row: u32) -> vec2u {
  return vec2u(load_values(row * WORDS), select(0u, load_values(row * WORDS + 1u), WIDE));
}

fn tally(bits: vec2u, times: u32) {
  let bin = bin_of(bits);
  if bin < params.bins {
    count_in(bin, times);
  } else if !is_skipped(bin) {
    own_outside += times;
  }
}

fn tally_quad(quad: vec4u) {
  if WIDE {
    tally(quad.xy, 1u);
    tally(quad.zw, 1u);
    return;
  }
  if JOINS_RUNS && PER_WORD_values == 1u && all(quad == quad.xxxx) {
    tally(vec2u(quad.x, 0u), 4u);
    return;
  }
  @unroll for (var k = 0u; k < 4u; k++) {
    for (var i = 0u; i < PER_WORD_values; i++) {
      tally(vec2u(unpack_values(quad[k], i), 0u), 1u);
    }
  }
}

fn run(group: u32, t: u32) {
  const TILE = THREADS * QUADS * 4u * PER_WORD_values / WORDS;
  let count = row_count();
  let whole_tiles = count / TILE;
  if group >= min(ceil_div(count, TILE), params.groups) {
    return;
  }
  begin_bins();
  for (var tile = group; tile < whole_tiles; tile += params.groups) {
    var quads = array<vec4u, QUADS>();
    @unroll for (var q = 0u; q < QUADS; q++) {
      quads[q] = load4_values((tile * QUADS + q) * THREADS + t);
    }
    @unroll for (var q = 0u; q < QUADS; q++) {
      tally_quad(quads[q]);
    }
  }
  if group == whole_tiles % params.groups {
    for (var i = t; i < count % TILE; i += THREADS) {
      tally(bits_at(whole_tiles * TILE + i), 1u);
    }
  }
  if own_outside != 0u {
    atomicAdd(&group_outside, own_outside);
  }
  workgroupBarrier();
  flush_counts(t);
  if t == 0u && atomicLoad(&group_outside) != 0u {
    add_outside(0u, atomicLoad(&group_outside));
  }
  // Only a workgroup that has met a faulty key reads its tiles again, to find the row.
  if !HAS_outside && atomicLoad(&group_outside) != 0u {
    for (var tile = group; tile <= whole_tiles; tile += params.groups) {
      for (var row = tile * TILE + t; row < min((tile + 1u) * TILE, count); row += THREADS) {
        let bin = bin_of(bits_at(row));
        if bin >= params.bins && !is_skipped(bin) {
          raise(fault_at(FAULT_KEY, row));
          return;
        }
      }
    }
  }
}
