// Copies into each slot the row whose position won it, a unit at a time. See claim-greatest.wgsl.
#import "../shared/each.wgsl"
#import "../shared/rows.wgsl"
#import "./results.wgsl"

fn each(i: u32) {
  let slot = row_of(i);
  let at = window_of_turn().start * params.width + i;
  let claim = take_word(slot);
  if claim == 0u {
    store_out(at, load_into(at));
  } else {
    let winner = select(claim - 1u, NONE - claim, params.reversal != 0u);
    store_out(at, load_values(i + (winner - slot) * params.width));
  }
}
