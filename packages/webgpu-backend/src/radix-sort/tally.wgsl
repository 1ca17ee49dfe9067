// Counts the digits in each tile of a pass.

#import "./bounds.wgsl"
#import "./pass.wgsl"

const TALLY_WORDS = TILES_AT_ONCE * RADIX;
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

// Adds a span's keys with one digit to the rows of all that come after it.
fn add_ahead(span: u32, spans: u32, digit: u32, keys: u32) {
  let band = span / BAND_SPANS;
  for (var later = span + 1u; later < min((band + 1u) * BAND_SPANS, spans); later++) {
    add_agenda(span_row(later) + digit, keys);
  }
  for (var later = band + 1u; later * BAND_SPANS < spans; later++) {
    add_agenda(band_row(later) + digit, keys);
  }
}

// `whole_digit` is zero if the pass takes the listed ranges. With `is_counted`, the tiles' rows are already right.
fn tally_pass(group: u32, t: u32, tiles: u32, whole_digit: u32, is_counted: bool) {
  if group == 0u && t == 0u {
    store_counts(0u, tiles);
  }
  let per_span = span_tiles(tiles);
  let end = min(group * per_span + per_span, tiles);
  let at_once = ceil_div(per_span, ceil_div(per_span, TILES_AT_ONCE));
  let lanes = THREADS / at_once;
  let own = t / lanes;
  var sum = 0u;
  for (var first_tile = group * per_span; first_tile < end; first_tile += at_once) {
    let length = min(at_once, end - first_tile);
    let record = record_of(first_tile + own);
    var range = all_keys(whole_digit);
    if ADAPTS && whole_digit == 0u {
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
    for (var i = 0u; i < length && t < RADIX && !is_counted; i++) {
      sum += atomicExchange(&tallies[i * RADIX + t], 0u);
      store_counts(tile_row(first_tile + i) + t, sum);
    }
    workgroupBarrier();
  }
  // A survey may have counted the wrong digit.
  if SURVEYS || t >= RADIX || group * per_span >= tiles {
    return;
  }
  if is_counted {
    sum = load_counts(tile_row(end - 1u) + t);
  }
  if !ADDS_AHEAD {
    store_agenda(span_row(group) + t, sum);
  } else if sum > 0u {
    add_ahead(group, span_count(tiles), t, sum);
  }
}
