// Hashing onto a hasher's stack, whose place k holds the value of 2^k chunks if bit k of its count of chunks is set.
// Counts pass 2^32, so they come as f64.
import { CHUNK_BYTES, copyValue, enqueueChunks, VALUE_BYTES } from "./hash";
import { BLOCK_BYTES, CHUNK_END, drain, enqueue, openLanes, PARENT, ROOT } from "./hashLanes";
import { LANES_BYTES } from "./shared";

/** Each level of the tree may put one value of the stack before the new ones. */
const STACK_ROOM: u32 = 64 * VALUE_BYTES;

/** Adds whole chunks, from chunk `nextChunk` of the message on, to a stack that holds `chunksBefore`. */
export function pushChunks(
  workspace: usize,
  mode: usize,
  data: usize,
  length: u32,
  nextChunk: f64,
  chunksBefore: f64,
  stack: usize,
): void {
  let values = workspace + LANES_BYTES + STACK_ROOM;
  openLanes(workspace, mode);
  enqueueChunks(workspace, data, length, <u64>nextChunk, values);
  let before = <u64>chunksBefore;
  let count = length / CHUNK_BYTES;
  for (let place = stack; count > 0; place += VALUE_BYTES) {
    drain(workspace);
    if (before & 1) {
      values -= VALUE_BYTES;
      count++;
      copyValue(values, place);
    }
    if (count & 1) copyValue(place, values + (count - 1) * VALUE_BYTES);
    before >>= 1;
    count >>= 1;
    for (let pair: u32 = 0; pair < count; pair++) {
      enqueue(workspace, values + pair * BLOCK_BYTES, BLOCK_BYTES, 0, PARENT, values + pair * VALUE_BYTES);
    }
  }
}

/** Writes the top node over a stack and the input's last bytes, of which there is at least one. It changes the stack. */
export function finishStack(
  workspace: usize,
  mode: usize,
  data: usize,
  length: u32,
  nextChunk: f64,
  chunksBefore: f64,
  stack: usize,
  isRoot: bool,
  out: usize,
): void {
  const chunks = (length - 1) / CHUNK_BYTES;
  const pushed = chunks * CHUNK_BYTES;
  pushChunks(workspace, mode, data, pushed, nextChunk, chunksBefore, stack);
  const left = workspace + LANES_BYTES;
  const right = left + VALUE_BYTES;
  enqueue(workspace, data + pushed, length - pushed, <u64>nextChunk + chunks, CHUNK_END, right);
  let place = stack;
  for (let before = <u64>chunksBefore + chunks; before > 0; before >>= 1, place += VALUE_BYTES) {
    if ((before & 1) === 0) continue;
    drain(workspace);
    copyValue(left, place);
    enqueue(workspace, left, BLOCK_BYTES, 0, isRoot && before === 1 ? PARENT | ROOT : PARENT, right);
  }
  drain(workspace);
  copyValue(out, right);
}
