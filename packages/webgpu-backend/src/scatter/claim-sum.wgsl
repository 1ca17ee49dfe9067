// Adds each value to the digits of its slot. Whichever addition takes a digit out of its range carries into the next.
#import "../runtime/raise.wgsl"
#import "./table.wgsl"
#import "./terms.wgsl"

// Gives what the word held before.
fn add_to_word(word: u32, amount: u32, gathers: bool) -> u32 {
  if gathers {
    let place = hot_place_of(word);
    if place != NONE {
      return atomicAdd(&hot_words[place], amount);
    }
  }
  return add_table(word, amount);
}

fn add_digits(first_word: u32, digits: vec3u, subtracts: bool, gathers: bool) {
  var rest = digits;
  for (var word = first_word; any(rest != vec3u()); word += window.slots) {
    if word >= window.slots * window.planes {
      raise(fault_at(FAULT_OVERFLOW, window.start + word % window.slots) * u32(CHECKS));
      return;
    }
    var carry = 0u;
    if rest.x != 0u {
      let held = add_to_word(word, select(rest.x, 0u - rest.x, subtracts), gathers);
      let height = held ^ select(SIGN_32, 0u, PLANES == 1u);
      carry = u32(select(~height, height, subtracts) < rest.x);
    }
    if PLANES == 1u && !CHECKS {
      return;
    }
    rest = vec3u(add_u64(rest.yz, word_64(carry)), 0u);
  }
}

fn flush_word(word: u32, value: u32) {
  let subtracts = PLANES != 1u && value >= SIGN_32;
  add_digits(word, vec3u(select(value, 0u - value, subtracts), 0u, 0u), subtracts, false);
}

fn claim(slot: u32, position: u32, loaded: vec2u) {
  let term = term_of(Format(select(params.kind & KIND_SIGNED, KIND_FLOAT, HAS_range), WIDE), loaded, window.unit);
  let marks = term.marks | params.every_mark;
  if marks != 0u {
    mark(slot, marks);
  }
  add_digits(term.plane * window.slots + slot, term.digits, term.is_negative, true);
}
