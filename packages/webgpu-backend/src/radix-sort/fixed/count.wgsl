// Counts the digits in each tile of a span.

#import "./keys.wgsl"
#import "./pass.wgsl"

var<workgroup> counts: array<atomic<u32>, MAX_SPAN_TILES * RADIX>;

fn run(group: u32, t: u32) {
  if group >= span_count() {
    return;
  }
  let first_tile = group * span_tiles();
  let tiles = min(span_tiles(), tile_count() - first_tile);
  let first_quad = first_tile * (TILE / 4u);
  let length = min(tiles * TILE, row_count() - first_tile * TILE);

  let first_key = key_of(load_keys((first_tile + min(t, tiles - 1u)) * TILE));

  for (var done = 0u; 4u * done < length; done += THREADS * QUADS) {
    var quads = array<vec4u, QUADS>();
    @unroll for (var q = 0u; q < QUADS; q++) {
      quads[q] = load4_keys(first_quad + min(done + q * THREADS + t, (length - 1u) / 4u));
    }
    @unroll for (var q = 0u; q < QUADS; q++) {
      let i = 4u * (done + q * THREADS + t);
      let row = i / TILE * RADIX;
      var keys = quads[q];
      if params.maps_in != 0u {
        keys = vec4u(key_of(keys.x), key_of(keys.y), key_of(keys.z), key_of(keys.w));
      }
      @unroll for (var k = 0u; k < 4u; k++) {
        if i + k < length {
          atomicAdd(&counts[row + digit_of(keys[k])], 1u);
        }
      }
    }
  }
  workgroupBarrier();

  if t < tiles {
    let one_digit = atomicLoad(&counts[t * RADIX + digit_of(first_key)]) == TILE;
    store_tile_counts(params.one_digit_at + first_tile + t, u32(one_digit));
  }
  if t < RADIX {
    var sum = 0u;
    for (var tile = 0u; tile < tiles; tile++) {
      store_tile_counts((first_tile + tile) * RADIX + t, sum);
      sum += atomicLoad(&counts[tile * RADIX + t]);
    }
    store_span_counts(group * RADIX + t, sum);
  }
}
