// What the kernels of one pass agree on. A pass sorts each of its ranges by one digit. A tile is the keys of a range
// that a workgroup moves at once, and a span is the tiles that a workgroup counts at once. Twin: passes.ts.
//
// `counts` starts with the number of tiles. Then comes a row for each span, of its keys with each digit; once the spine
// has run it has those of all earlier spans instead, and a last row of totals. From `params.tiles_at` each tile has a
// record, and then its span's keys with each digit in earlier tiles.

const SPANS_AT = 8u;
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
  return params.tiles_at + tile * (RECORD_WORDS + RADIX);
}

fn span_row(span: u32) -> u32 {
  return SPANS_AT + span * RADIX;
}

// With few spans, each moving workgroup adds them up for itself, which saves a dispatch.
fn needs_spine() -> bool {
  return row_count() > params.max_fused_rows;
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

fn span_tiles(tiles: u32) -> u32 {
  return clamp(ceil_div(tiles, select(FEW_SPANS, MANY_SPANS, needs_spine())), 1u, MAX_SPAN_TILES);
}

fn span_count(tiles: u32) -> u32 {
  return ceil_div(tiles, span_tiles(tiles));
}
