// Counts values into bins. Each workgroup must flush its own counts at the end, so there are few of them, and each
// takes many tiles.

#import "./edges.wgsl"
#import deposits

var<workgroup> group_outside: atomic<u32>;
var<private> own_outside = 0u;

fn tally(value: u32) {
  var bin = value;
  if HAS_edges {
    bin = bin_between_edges(value);
  }
  if bin < params.bins {
    deposit(bin, 1u);
  } else {
    own_outside++;
  }
}

fn tally_word(word: u32) {
  for (var i = 0u; i < PER_WORD_values; i++) {
    tally(unpack_values(word, i));
  }
}

fn run(group: u32, t: u32) {
  const TILE = THREADS * QUADS * 4u * PER_WORD_values;
  let count = row_count();
  let whole_tiles = count / TILE;
  if group >= min(ceil_div(count, TILE), params.groups) {
    return;
  }
  for (var tile = group; tile < whole_tiles; tile += params.groups) {
    var quads = array<vec4u, QUADS>();
    @unroll for (var q = 0u; q < QUADS; q++) {
      quads[q] = load4_values((tile * QUADS + q) * THREADS + t);
    }
    @unroll for (var q = 0u; q < QUADS; q++) {
      @unroll for (var k = 0u; k < 4u; k++) {
        tally_word(quads[q][k]);
      }
    }
  }
  if group == whole_tiles % params.groups {
    for (var i = t; i < count % TILE; i += THREADS) {
      tally(load_values(whole_tiles * TILE + i));
    }
  }
  if own_outside != 0u {
    atomicAdd(&group_outside, own_outside);
  }
  flush_deposits(t);
  if t == 0u && atomicLoad(&group_outside) != 0u {
    add_outside(0u, atomicLoad(&group_outside));
  }
}
