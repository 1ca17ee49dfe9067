// Copies into each slot the row whose position won it, a word at a time. See claim.wgsl.
#import "../shared/each.wgsl"
#import "../shared/rows.wgsl"

fn each(word: u32) {
  let slot = row_of(word);
  let claim = load_slots(slot);
  if claim == 0u {
    store_out(word, load_into(word));
  } else {
    let winner = select(claim - 1u, NONE - claim, params.least != 0u);
    store_out(word, load_values(word + (winner - slot) * params.width));
  }
}
