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

fn tally_key(key: Key, digit: u32, row: u32) {
  atomicAdd(&tallies[row + (bits_from(key, shift_of(digit)) & mask_of(digit))], 1u);
  seen = widened(seen, key);
}

// `lanes` invocations share the tile. They load it in quads, but for the few keys at its ends.
fn tally_tile(tile: Tile, digit: u32, row: u32, lane: u32, lanes: u32) {
  let head = min(tile.length, (0u - tile.first) % QUAD_KEYS);
  let inner = (tile.length - head) / QUAD_KEYS;
  let end_key = key_at(tile.first + lane + select(inner * QUAD_KEYS, 0u, lane < head));
  let first = (tile.first + head) / QUAD_KEYS;
  for (var done = lane; done < inner; done += lanes * QUADS) {
    var quads = array<vec4u, QUADS>();
    @unroll for (var q = 0u; q < QUADS; q++) {
      quads[q] = load4_keys(first + min(done + q * lanes, inner - 1u));
    }
    @unroll for (var q = 0u; q < QUADS; q++) {
      var keys = array(quads[q].xy, select(quads[q].yy, quads[q].zw, WIDE), quads[q].zz, quads[q].ww);
      if done + q * lanes < inner {
        if params.maps_in != 0u {
          keys = array(ordered_key(keys[0]), ordered_key(keys[1]), ordered_key(keys[2]), ordered_key(keys[3]));
        }
        @unroll for (var k = 0u; k < 4u; k++) {
          if k < QUAD_KEYS {
            tally_key(keys[k], digit, row);
          }
        }
      }
    }
  }
  if lane < tile.length - inner * QUAD_KEYS {
    tally_key(end_key, digit, row);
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
    let first_key = key_at(tile.first);
    if own < length && !is_counted {
      tally_tile(tile, range.digit, own * RADIX, t % lanes, lanes);
    }
    workgroupBarrier();

    if own < length && t % lanes == 0u {
      let first_digit = bits_from(first_key, shift_of(range.digit)) & mask_of(range.digit);
      var one_digit = atomicLoad(&tallies[own * RADIX + first_digit]) == tile.length;
      if is_counted {
        one_digit = (load_counts(record + 3u) & ONE_DIGIT) != 0u;
      }
      let digit = range.digit | select(0u, ONE_DIGIT, one_digit);
      store4_counts(record / 4u, vec4u(range.first, range.length, range.first_tile, digit));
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
