// The table as it becomes results.
#import "./window.wgsl"

// It leaves the word clear if another turn follows, which saves that turn a dispatch.
fn take_word(word: u32) -> u32 {
  let value = load_table(word);
  if params.clears != 0u && value != 0u {
    store_table(word, 0u);
  }
  return value;
}
