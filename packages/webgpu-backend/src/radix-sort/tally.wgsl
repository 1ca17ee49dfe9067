// Counts the digits in each tile of a pass.

#import "./bounds.wgsl"
#import "./pass.wgsl"

const TALLY_WORDS = MAX_SPAN_TILES * RADIX;
const QUAD_KEYS = 4u / KEY_WORDS;

var<workgroup> tallies: array<atomic<u32>, TALLY_WORDS>;
// Of the keys that this invocation has counted. It costs nothing in a kernel that does not read it.
var<private> seen: Bounds = NO_BOUNDS;

fn all_keys(digit: u32) -> Range {
  return Range(0u, row_count(), 0u, digit);
}

fn listed_range(tile: u32) -> Range {
  let words = load4_agenda(params.ranges_at / 4u + tile);
  return Range(words.x, words.y, words.z, words.w);
}

// `lanes` invocations share the tile. They load whole quads, although it may begin and end inside one.
fn tally_tile(tile: Tile, digit: u32, row: u32, lane: u32, lanes: u32) {
  for (var start = tile.first / QUAD_KEYS + lane; start * QUAD_KEYS < tile.first + tile.length; start += lanes * QUADS) {
    let last = (tile.first + tile.length - 1u) / QUAD_KEYS;
    var quads = array<vec4u, QUADS>();
    @unroll for (var q = 0u; q < QUADS; q++) {
      quads[q] = load4_keys(min(start + q * lanes, last));
    }
    @unroll for (var q = 0u; q < QUADS; q++) {
      var keys = array(quads[q].xy, select(quads[q].yy, quads[q].zw, WIDE), quads[q].zz, quads[q].ww);
      if params.maps_in != 0u {
        keys = array(ordered_key(keys[0]), ordered_key(keys[1]), ordered_key(keys[2]), ordered_key(keys[3]));
      }
      @unroll for (var k = 0u; k < 4u; k++) {
        if k < QUAD_KEYS && (start + q * lanes) * QUAD_KEYS + k - tile.first < tile.length {
          atomicAdd(&tallies[row + (bits_from(keys[k], shift_of(digit)) & mask_of(digit))], 1u);
          seen = widened(seen, keys[k]);
        }
      }
    }
  }
}

// `whole_digit` is zero if the pass takes the listed ranges. With `is_counted`, only the records are left to write.
fn tally_pass(group: u32, t: u32, tiles: u32, whole_digit: u32, is_counted: bool) {
  if group == 0u && t == 0u {
    store_counts(0u, tiles);
  }
  let per_span = span_tiles(tiles);
  let lanes = THREADS / per_span;
  let own = t / lanes;
  for (var span = group; span * per_span < tiles; span += params.stride) {
    let first_tile = span * per_span;
    let length = min(per_span, tiles - first_tile);
    let record = record_of(first_tile + own);
    var range = all_keys(whole_digit);
    if whole_digit == 0u {
      range = listed_range(first_tile + own);
    }
    let tile = tile_in(range, first_tile + own);
    let first_digit = bits_from(key_at(tile.first), shift_of(range.digit)) & mask_of(range.digit);
    if own < length && !is_counted {
      tally_tile(tile, range.digit, own * RADIX, t % lanes, lanes);
    }
    workgroupBarrier();

    if own < length && t % lanes == 0u {
      store4_counts(record / 4u, vec4u(range.first, range.length, range.first_tile, range.digit));
      if !is_counted {
        store_counts(record + ONE_DIGIT, u32(atomicLoad(&tallies[own * RADIX + first_digit]) == tile.length));
      }
    }
    workgroupBarrier();
    if t < RADIX && !is_counted {
      var sum = 0u;
      for (var i = 0u; i < length; i++) {
        store_counts(record_of(first_tile + i) + RECORD_WORDS + t, sum);
        sum += atomicExchange(&tallies[i * RADIX + t], 0u);
      }
      store_counts(span_row(span) + t, sum);
    }
    workgroupBarrier();
  }
}
