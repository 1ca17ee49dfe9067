// Keys on their way through the stage.

#import "./key.wgsl"
#import "./stage.wgsl"

// What an invocation holds, and the slot of the stage to which each is to go.
var<private> own_keys: array<Key, ITEMS>;
var<private> own_values: array<u32, ITEMS>;
var<private> places: array<u32, ITEMS>;

// High words lie in the second half.
const HIGH_WORDS = STAGE_WORDS / 2u * (KEY_WORDS - 1u);

// Evenly spread digits would put a row's keys a power of two apart, all in one memory bank, without these gaps.
fn slot_of(place: u32) -> u32 {
  return place + place / GAP_EVERY;
}

// One word of what is staged at place k·THREADS + t, where t may be THREADS. These bounds show the compiler that it
// need not check each index, so that one address serves for every k.
fn word_in_turn(word: u32, k: u32, t: u32) -> u32 {
  let first = min(word, 1u) * HIGH_WORDS + min(k, ITEMS - 1u) * (THREADS + THREADS / GAP_EVERY);
  let place = min(t, THREADS);
  return atomicLoad(&stage[first + (place + place / GAP_EVERY)]);
}

fn key_in_turn(k: u32, t: u32) -> Key {
  var key = Key(word_in_turn(0u, k, t));
  if WIDE {
    key.y = word_in_turn(1u, k, t);
  }
  return key;
}

fn staged_key(slot: u32) -> Key {
  var key = Key(staged(slot));
  if WIDE {
    key.y = staged(HIGH_WORDS + slot);
  }
  return key;
}

fn stage_keys() {
  workgroupBarrier();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_word(places[k], own_keys[k].x);
    if WIDE {
      stage_word(HIGH_WORDS + places[k], own_keys[k].y);
    }
  }
  workgroupBarrier();
}

fn stage_values() {
  workgroupBarrier();
  @unroll for (var k = 0u; k < ITEMS; k++) {
    stage_word(places[k], own_values[k]);
  }
  workgroupBarrier();
}
