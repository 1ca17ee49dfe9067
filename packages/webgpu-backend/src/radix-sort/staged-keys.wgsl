// Keys on their way through the stage to `keys_out`.

#import "./key.wgsl"
#import "./stage.wgsl"

// High words lie in the second half.
const HIGH_WORDS = STAGE_WORDS / 2u * (KEY_WORDS - 1u);

fn staged_key(slot: u32) -> Key {
  var key = Key(staged(slot));
  if WIDE {
    key.y = staged(HIGH_WORDS + slot);
  }
  return key;
}

fn stage_key(slot: u32, key: Key) {
  stage_word(slot, key.x);
  if WIDE {
    stage_word(HIGH_WORDS + slot, key.y);
  }
}

fn store_key(i: u32, key: Key) {
  @unroll for (var word = 0u; word < KEY_WORDS; word++) {
    store_word_keys_out(KEY_WORDS * i + word, key[word]);
  }
}
