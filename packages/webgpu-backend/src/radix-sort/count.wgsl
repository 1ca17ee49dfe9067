// Counts for a pass whose digit or ranges are already known, to the host or from the agenda.

#import "./agenda.wgsl"
#import "./tally.wgsl"

// The pass's digit if it takes all the keys, and else its listed tiles.
var<workgroup> on_agenda: vec2u;

fn run(group: u32, t: u32) {
  var pass_size = vec2u(params.digit, 0u);
  if ADAPTS {
    if t == 0u {
      on_agenda = vec2u(load_agenda(WHOLE_DIGITS + params.pass_number), load_agenda(TILE_COUNTS + params.pass_number));
    }
    pass_size = workgroupUniformLoad(&on_agenda);
  }
  let tiles = select(ceil_div(row_count(), TILE), listed_tiles(pass_size.y), pass_size.x == 0u);
  tally_pass(group, t, tiles, pass_size.x, false);
}
