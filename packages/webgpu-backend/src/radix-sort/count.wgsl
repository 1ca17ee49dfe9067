// Counts for a pass whose digit or ranges are already known, to the host or from the agenda.

#import "./agenda.wgsl"
#import "./tally.wgsl"

fn run(group: u32, t: u32) {
  let digit = params.digit | load_agenda(WHOLE_DIGITS + params.pass_number);
  let listed = listed_tiles(load_agenda(TILE_COUNTS + params.pass_number));
  let tiles = select(ceil_div(row_count(), TILE), listed, digit == 0u);
  if group < params.stride {
    tally_pass(group, t, tiles, digit, false);
  }
}
