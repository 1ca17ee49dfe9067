// Keeps the greatest of what each value stands for, or their OR: its position if the last or first wins, else its key.
// Keys of 64 bits take a second dispatch, in which those whose high word won compete with their low word.
#import "./keys.wgsl"
#import "./marks.wgsl"
#import "./table.wgsl"

fn flush_word(word: u32, value: u32) {
  if ORS {
    or_table(word, value);
  } else if params.looks_first == 0u || load_table(word) < value {
    max_table(word, value);
  }
}

fn claim(slot: u32, position: u32, loaded: vec2u) {
  let key = key_of(loaded);
  var word = slot;
  var value = select(select(position + 1u, NONE - position, params.reversal != 0u), key.y, HAS_values);
  if WIDE && params.takes_low != 0u {
    word += window.slots;
    value = select(0u, key.x, ORS || load_table(slot) == key.y);
  } else if value == 0u {
    mark(slot, MARK_HIT);
  }
  if value == 0u {
    return;
  }
  let place = hot_place_of(word);
  if place == NONE {
    flush_word(word, value);
  } else if ORS {
    atomicOr(&hot_words[place], value);
  } else {
    atomicMax(&hot_words[place], value);
  }
}
