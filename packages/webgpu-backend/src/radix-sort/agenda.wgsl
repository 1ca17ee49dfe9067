// The `agenda` is the work that one dispatch leaves for later ones. Twin: agenda.ts.
//
// After a header come each pass's rows for spans and bands, and a bit for each key that begins a segment. Then it lists
// the ranges of the next pass from `params.ranges_at`, once for each of their tiles, and the windows that finish.wgsl
// will sort from `params.windows_at`. All but the two lists must start from zero.

// Words of the header.
const WINDOW_COUNT = 0u;
// For each pass, the tiles of its listed ranges.
const TILE_COUNTS = 1u;
// For each pass, its digit if it takes all the keys as one range.
const WHOLE_DIGITS = 16u;
const HEADER_WORDS = 32u;

// Where a window's keys lie. A pass's `params.side` is where it writes.
const IN_OUTPUT = 0u;
const IN_SCRATCH = 1u;
const IN_INPUT = 2u;
