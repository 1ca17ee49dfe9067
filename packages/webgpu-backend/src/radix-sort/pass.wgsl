// What the kernels of one pass agree on. A pass sorts each of its ranges by one digit. A tile is the keys of a range
// that a workgroup moves at once, and a span is the tiles that one workgroup counts. Twin: passes.ts.
//
// `counts` starts with the number of tiles. Then each tile has a record, and a row that counts each digit in its span
// up to and including itself. A band is several spans. The agenda has a row for each span, of the earlier spans in its
// band, and a row for each band, of the earlier bands. So three words add up to a digit's keys up to any tile.
//
// Those rows must start from zero. A short sort saves that dispatch: it has only LOOSE_SPANS spans, whose rows hold
// their own keys, and each moving workgroup adds them up for itself.

const ADDS_AHEAD = LOOSE_SPANS == 0u;
const BAND_SPANS = 16u;
// A record is a `Range`, padded to a memory sector.
const RECORD_WORDS = 8u;

struct Range {
  first: u32,
  length: u32,
  first_tile: u32,
  // Four bytes: the shift, the mask, the digit that sorts first (after which they wrap round), and the flags below.
  digit: u32,
}

// The pass is one of those that take all the keys from the lowest digit up. Other passes split ranges from the top.
const FROM_BELOW = 0x1000000u;
const LAST_FROM_BELOW = 0x2000000u;
// In a record: all the tile's keys have the same digit.
const ONE_DIGIT = 0x4000000u;

fn shift_of(digit: u32) -> u32 {
  return digit & 0xffu;
}

fn mask_of(digit: u32) -> u32 {
  return (digit >> 8u) & 0xffu;
}

fn lowest_of(digit: u32) -> u32 {
  return (digit >> 16u) & 0xffu;
}

fn digit_at(shift: u32) -> u32 {
  let bits = min(DIGIT_BITS, params.high_bit - shift);
  return shift | (((1u << bits) - 1u) << 8u);
}

// The next digit under this bit. It may overlap bits that are already the same throughout a range.
fn digit_under(bit: u32) -> u32 {
  return digit_at(max(bit, params.low_bit + DIGIT_BITS) - DIGIT_BITS);
}

struct Tile {
  first: u32,
  length: u32,
}

fn tile_in(range: Range, tile: u32) -> Tile {
  let before = (tile - range.first_tile) * TILE;
  return Tile(range.first + before, min(TILE, range.length - before));
}

fn record_of(tile: u32) -> u32 {
  return RECORD_WORDS + tile * (RECORD_WORDS + RADIX);
}

fn tile_row(tile: u32) -> u32 {
  return record_of(tile) + RECORD_WORDS;
}

fn span_row(span: u32) -> u32 {
  return params.spans_at + span * RADIX;
}

fn band_row(band: u32) -> u32 {
  return span_row(SPANS + band);
}

// The limit keeps a self-test short, should a driver have broken the kernel that wrote this number.
fn listed_tiles(number: u32) -> u32 {
  return min(number, params.most_tiles);
}

// Unless the device chooses the ranges, nothing need wait for `counts` to know them.
fn tile_count() -> u32 {
  if ADAPTS {
    return listed_tiles(load_counts(0u));
  }
  return ceil_div(row_count(), TILE);
}

// Adding ahead has a cost for each span, so spans that would be very short are doubled.
fn span_tiles(tiles: u32) -> u32 {
  return max(ceil_div(tiles, SPANS), clamp(ceil_div(tiles, SPANS / 2u), 1u, select(1u, 4u, ADDS_AHEAD)));
}

fn span_count(tiles: u32) -> u32 {
  return ceil_div(tiles, span_tiles(tiles));
}
