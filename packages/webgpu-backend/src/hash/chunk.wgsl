// Reads one chunk of `data`, from any byte, and compresses all but its last block.

#import "./blake3.wgsl"

// Sixteen bytes from `at`, of which those from `end` on are zero.
fn load_partial_row(at: u32, end: u32) -> vec4u {
  let shift = 8u * (at % 4u);
  var row = vec4u();
  var low = load_word_data(at / 4u);
  @unroll for (var k = 0u; k < 4u; k++) {
    let high = load_word_data(at / 4u + k + 1u);
    let kept = min(end - min(at + 4u * k, end), 4u);
    let mask = select((1u << (8u * kept)) - 1u, NONE, kept == 4u);
    row[k] = ((low >> shift) | ((high << 1u) << (31u - shift))) & mask;
    low = high;
  }
  return row;
}

fn load_block(at: u32, end: u32) -> Rows {
  if at % 16u == 0u && end - at >= BLOCK_BYTES {
    let quad = at / 16u;
    return Rows(load4_data(quad), load4_data(quad + 1u), load4_data(quad + 2u), load4_data(quad + 3u));
  }
  return Rows(
    load_partial_row(at, end),
    load_partial_row(at + 16u, end),
    load_partial_row(at + 32u, end),
    load_partial_row(at + 48u, end),
  );
}

fn chunk_node(start: u32, message_end: u32, counter: vec2u) -> Node {
  let end = start + min(message_end - start, CHUNK_BYTES);
  var node = Node(key_words(), load_block(start, end), counter, BLOCK_BYTES, params.flags | CHUNK_START);
  var at = start;
  while end - at > BLOCK_BYTES {
    at += BLOCK_BYTES;
    // The next block is loaded first, so that it arrives during the compression.
    let next = load_block(at, end);
    node.cv = chaining_value(node);
    node.block = next;
    node.flags = params.flags;
  }
  node.block_bytes = end - at;
  node.flags |= CHUNK_END;
  return node;
}
