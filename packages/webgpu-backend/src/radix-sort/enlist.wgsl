// Adds ranges and windows to the agenda. Their order there is by chance, and changes no result.

#import "./agenda.wgsl"
#import "./pass.wgsl"
#import "./stage.wgsl"

fn enlist_window(first: u32, length: u32, side: u32) {
  if length > 0u {
    let at = params.windows_at + 2u * add_agenda(WINDOW_COUNT, 1u);
    store_agenda(at, first);
    store_agenda(at + 1u, (length << 2u) | side);
  }
}

// The first RADIX invocations each give a range, which may be empty. All must call it. It uses the stage.
fn enlist_ranges(first: u32, length: u32, digit: u32, pass_number: u32, t: u32) {
  if !workgroup_any(length > 0u, t) {
    return;
  }
  if t < RADIX {
    stage_word(t, length);
    if length > 0u {
      stage_word(RADIX + t, first);
      stage_word(2u * RADIX + t, add_agenda(TILE_COUNTS + pass_number, ceil_div(length, TILE)));
    }
  }
  workgroupBarrier();
  // A range may have thousands of tiles, so 32 invocations share it.
  for (var i = t / 32u; i < RADIX; i += THREADS / 32u) {
    for (var tile = t % 32u; tile < listed_tiles(ceil_div(staged(i), TILE)); tile += 32u) {
      let first_tile = staged(2u * RADIX + i);
      store4_agenda(params.ranges_at / 4u + first_tile + tile, vec4u(staged(RADIX + i), staged(i), first_tile, digit));
    }
  }
}
