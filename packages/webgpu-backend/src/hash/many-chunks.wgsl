// Hashes one chunk of one of many messages.

#import "../shared/each.wgsl"
#import "../shared/search.wgsl"
#import "./chunk.wgsl"
#import "./many-place.wgsl"

fn each(slot: u32) {
  let message = entries_up_to(slot, params.messages + 1u) - 1u;
  store_owners(slot, message);
  if message >= params.messages {
    return;
  }
  let chunk = slot - load_table(message);
  let end = min(load_offsets(message + 1u), params.data_bytes);
  let start = min(load_offsets(message) + chunk * CHUNK_BYTES, end);
  settle(chunk_node(start, end, vec2u(chunk, 0u)), chunks_of(message) == 1u, message, slot);
}
