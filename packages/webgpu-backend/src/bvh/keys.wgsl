// Each box's key: its path through the samples' tree, its Morton code in the grid there, and its number.

#import "../shared/each.wgsl"
#import "./survey.wgsl"
#import "./key-number.wgsl"

// Puts two zeros after each of ten bits.
fn spread(cells: vec3u) -> vec3u {
  var v = (cells | (cells << vec3u(16u))) & vec3u(0x030000ffu);
  v = (v | (v << vec3u(8u))) & vec3u(0x0300f00fu);
  v = (v | (v << vec3u(4u))) & vec3u(0x030c30c3u);
  return (v | (v << vec3u(2u))) & vec3u(0x09249249u);
}

fn each(primitive: u32) {
  let box = fixed_box(primitive, load_survey(0u));
  // A one, and then a bit for each turn.
  var path = 1u;
  while path < (1u << LEVELS) {
    let feature = load_unchecked_sample_tree(SAMPLE_NODE_WORDS * path);
    let threshold = load_unchecked_sample_tree(SAMPLE_NODE_WORDS * path + 1u);
    if feature == NONE {
      break;
    }
    path = 2u * path + u32(feature_of(box, feature) >= threshold);
  }

  let grid = SAMPLE_NODE_WORDS * (path / 2u) + 2u;
  let corner = vec3u(load_sample_tree(grid + 1u), load_sample_tree(grid + 2u), load_sample_tree(grid + 3u));
  let cell_bits = (vec3u(load_sample_tree(grid)) >> vec3u(0u, 8u, 16u)) & vec3u(31u);
  let cells = clamp(vec3i(centre_of(box) - corner) >> cell_bits, vec3i(), vec3i(1023));
  let code = dot(spread(vec3u(cells)), vec3u(16u, 8u, 4u));
  let turns = firstLeadingBit(path);
  let high = (path << (32u - turns)) | (code >> turns);
  store_keys(primitive, vec2u(((code << (32u - turns)) & ~number_mask()) | primitive, high));
}
