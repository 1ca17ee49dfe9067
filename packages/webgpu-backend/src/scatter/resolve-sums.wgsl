// Adds `into` to each slot's digits, and checks or rounds the sum. See terms.wgsl.
#import "../runtime/raise.wgsl"
#import "../scan/rounding.wgsl"
#import "../shared/each.wgsl"
#import "./terms.wgsl"
#import "./results.wgsl"

// A sum in two's complement.
struct Sum {
  low_words: vec2u,
  // The highest word that says more than the sign of the one below, and the three before it. The lowest bit is also set
  // if any bit below them is.
  top_words: vec4u,
  top_plane: u32,
}

fn extended(word: u32, is_signed: bool) -> vec2u {
  return vec2u(word, select(0u, NONE, is_signed && word >= SIGN_32));
}

fn sum_of(window: Window, slot: u32, start: Term) -> Sum {
  var sum = Sum();
  var latest = vec4u();
  var carried = vec2u();
  // Two more words hold any `into`, and the sign.
  for (var plane = 0u; plane < window.planes + 2u; plane++) {
    if plane < window.planes {
      carried = add_u64(carried, extended(take_word(plane * window.slots + slot), PLANES != 1u));
    }
    let digit = word_64(select(0u, start.digits[(plane - start.plane) % 3u], plane - start.plane < 3u));
    carried = select(add_u64(carried, digit), sub_u64(carried, digit), start.is_negative);
    latest = vec4u(latest.y | u32(latest.x != 0u), latest.zw, carried.x);
    carried = extended(carried.y, true);
    if plane == 1u {
      sum.low_words = latest.zw;
    }
    if latest.w != extended(latest.z, true).y {
      sum.top_words = latest;
      sum.top_plane = plane;
    }
  }
  return sum;
}

fn not_finite(marks: u32) -> vec2u {
  let format = Format(KIND_FLOAT, RESULT_WORDS == 2u);
  let infinity = infinity_of(format) | select(sign_bit_of(format), vec2u(), marks == MARK_PLUS_INFINITY);
  let nan = select(word_64(NAN_32), NAN_64, format.is_wide);
  return select(infinity, nan, marks == (MARK_PLUS_INFINITY | MARK_MINUS_INFINITY));
}

fn each(slot: u32) {
  let window = window_of_turn();
  if slot >= window.slots {
    return;
  }
  let at = window.start + slot;
  let format = Format(select(params.result_kind & KIND_SIGNED, KIND_FLOAT, ROUNDS), RESULT_WORDS == 2u);
  let into = vec2u(load_into(at));
  var start = Term();
  if HAS_into {
    start = term_of(format, into, window.unit);
  }
  let sum = sum_of(window, slot, start);
  var result = sum.low_words;
  if ROUNDS {
    let marks = marks_of(at);
    let infinities = (marks | start.marks) & ~MARK_HIT;
    result = round_to_float(sum.top_words, window.unit + 32 * (i32(sum.top_plane) - 3));
    result = select(select(result, not_finite(infinities), infinities != 0u), into, HAS_into && marks == 0u);
  } else if CHECKS {
    let is_natural = sum.top_words.w < SIGN_32 && sum.top_plane < RESULT_WORDS + u32(sum.top_words.w == 0u);
    if !select(is_natural, sum.top_plane < RESULT_WORDS, format.kind == KIND_SIGNED) {
      raise(fault_at(FAULT_OVERFLOW, at));
    }
  }
  @unroll for (var k = 0u; k < RESULT_WORDS; k++) {
    store_out(RESULT_WORDS * at + k, result[k]);
  }
}
