// Counts each message's chunks, and checks its offsets. There is one row more than there are messages, which
// checks the last offset.

#import "../runtime/raise.wgsl"
#import "../shared/each.wgsl"

fn each(message: u32) {
  let start = load_offsets(message);
  let end = load_offsets(min(message + 1u, params.capacity - 1u));
  var chunks = max(1u, ceil_div(end - start, 1024u));
  if start > end || end > params.data_bytes {
    raise(fault_at(FAULT_OFFSETS, message + u32(start <= params.data_bytes)));
    chunks = 1u;
  }
  store_chunk_counts(message, chunks);
}
