// Exact sums of any floats. See word-sum.wgsl.
//
// The places that the data covers are cut into windows, and the kernels sum each window's terms apart, from the lowest
// window up. So they take as many words as the data needs, while holding only LIMBS at a time. A result's `Progress`
// takes in its total from each window in turn.
#import "./fixed-point.wgsl"

const WINDOW_PLACES = 32u * WINDOW_LIMBS;
// The word after the limbs has these flags. NaN sets both.
const HAS_PLUS_INFINITY = 1u;
const HAS_MINUS_INFINITY = 2u;

struct Progress {
  // What carries into the next window.
  rest: Total,
  // The last three limbs that are final, highest last, after all the earlier ones ORed together.
  latest: vec4u,
  // `latest` as it was at the last limb that did more than repeat the sign, and that limb's place.
  top: vec4u,
  top_place: u32,
}

// The first place of the current window.
var<private> unit = 0u;

fn begin() -> bool {
  return params.is_alone != 0u || !is_narrow();
}

// Windows start at the data's least place, unless they must be the same for every piece.
fn window_start(window: u32) -> u32 {
  let least = least_place();
  return least - select(0u, least % WINDOW_PLACES, params.in_pieces != 0u) + window * WINDOW_PLACES;
}

// Turns to a window, and gives its entry in a carry.
fn enter(window: u32) -> u32 {
  unit = window_start(window);
  return unit / WINDOW_PLACES;
}

fn is_last(window: u32) -> bool {
  return window_start(window + 1u) > greatest_place();
}

fn lift(term: vec2u) -> Total {
  let size = size_of(term);
  let is_special = field_of(size) == SPECIAL_FIELD;
  let shift = place_of(size) - unit;
  var total = shifted_term(select(vec2u(), term, shift < WINDOW_PLACES), shift % WINDOW_PLACES);
  let is_nan = size != SPECIAL_FIELD << (FIELD_SHIFT + 1u);
  let flags = select(HAS_PLUS_INFINITY << (top_word(term) >> 31u), HAS_PLUS_INFINITY | HAS_MINUS_INFINITY, is_nan);
  total[LIMBS] = select(0u, flags, is_special);
  return total;
}

fn with_limb(progress: Progress, limb: u32, place: u32) -> Progress {
  let before = progress.latest;
  let latest = vec4u(before.x | before.y, before.zw, limb);
  let matters = limb != fill_of(before.w);
  return Progress(progress.rest, latest, select(progress.top, latest, matters), select(progress.top_place, place, matters));
}

fn advance(progress: Progress, total: Total) -> Progress {
  let sum = add(progress.rest, total);
  var next = progress;
  @unroll for (var k = 0u; k < WINDOW_LIMBS; k++) {
    next = with_limb(next, sum[k], unit + 32u * k);
  }
  @unroll for (var k = 0u; k < LIMBS; k++) {
    next.rest[k] = select(fill_of(sum[LIMBS - 1u]), sum[min(k + WINDOW_LIMBS, LIMBS - 1u)], k + WINDOW_LIMBS < LIMBS);
  }
  next.rest[LIMBS] = sum[LIMBS];
  return next;
}

fn lower(progress: Progress) -> vec2u {
  let flags = progress.rest[LIMBS];
  if flags != 0u {
    const GIVES_DOUBLES = RESULT_WORDS == 2u;
    let infinity = select(0x7f800000u, 0x7ff00000u, GIVES_DOUBLES) | ((flags & HAS_MINUS_INFINITY) << 30u);
    let nan = select(0x7fc00000u, 0x7ff80000u, GIVES_DOUBLES);
    let top = select(infinity, nan, flags == (HAS_PLUS_INFINITY | HAS_MINUS_INFINITY));
    return select(vec2u(top, 0u), vec2u(0u, top), GIVES_DOUBLES);
  }
  var whole = progress;
  @unroll for (var k = 0u; k < REST_LIMBS; k++) {
    whole = with_limb(whole, progress.rest[k], unit + WINDOW_PLACES + 32u * k);
  }
  return round_to_float(whole.top, i32(whole.top_place) + LEAST_EXPONENT - 96);
}
