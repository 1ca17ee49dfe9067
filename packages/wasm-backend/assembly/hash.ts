// The BLAKE3 tree. Each level pairs neighbours in place, and an odd node at the end moves up as it is.
import { BLOCK_BYTES, CHUNK_END, drain, enqueue, openLanes, PARENT, ROOT, saveRoot } from "./hashLanes";
import { segmentsBefore } from "./offsets";
import { LANES_BYTES, MESSAGE_WEIGHT } from "./shared";
import { HASH_BATCH_MESSAGES, HASH_LONG_MESSAGE_BYTES } from "./tuning";
import { wordAt } from "./words";

export const CHUNK_BYTES: u32 = 1024;
export const VALUE_BYTES: u32 = 32;

export function copyValue(target: usize, source: usize): void {
  v128.store(target, v128.load(source));
  v128.store(target + 16, v128.load(source + 16));
}

function chunksIn(length: u32): u32 {
  return (length + CHUNK_BYTES - 1) / CHUNK_BYTES;
}

/** How many nodes remain of `count` ≥ 1 after `levels` levels. */
function nodesAfter(count: u32, levels: u32): u32 {
  return ((count - 1) >> levels) + 1;
}

export function enqueueChunks(lanes: usize, data: usize, length: u32, firstChunk: u64, values: usize): void {
  for (let chunk: u32 = 0; chunk < chunksIn(length); chunk++) {
    const start = chunk * CHUNK_BYTES;
    const bytes = min(length - start, CHUNK_BYTES);
    enqueue(lanes, data + start, bytes, firstChunk + chunk, CHUNK_END, values + chunk * VALUE_BYTES);
  }
}

/** Queues one level of the tree over `count` values, once those below are drained. Returns whether it is the top. */
function enqueueLevel(lanes: usize, values: usize, count: u32, level: u32, rootFlag: u32, output: usize): bool {
  const nodes = nodesAfter(count, level);
  if (level > 0 && nodesAfter(count, level - 1) & 1) {
    copyValue(values + (nodes - 1) * VALUE_BYTES, values + 2 * (nodes - 1) * VALUE_BYTES);
  }
  if (nodes === 2) {
    enqueue(lanes, values, BLOCK_BYTES, 0, PARENT | rootFlag, output);
    return true;
  }
  for (let pair: u32 = 0; pair < nodes >> 1; pair++) {
    enqueue(lanes, values + pair * BLOCK_BYTES, BLOCK_BYTES, 0, PARENT, values + pair * VALUE_BYTES);
  }
  return false;
}

/** Merges two or more values, and leaves only the top node queued. */
function mergeToTop(lanes: usize, values: usize, count: u32, rootFlag: u32, output: usize): void {
  let level: u32 = 0;
  do {
    drain(lanes);
  } while (!enqueueLevel(lanes, values, count, level++, rootFlag, output));
}

/** Hashes data whose chunks' values fit in the workspace, and leaves only the top node queued. */
function hashToTop(lanes: usize, data: usize, length: u32, firstChunk: u64, rootFlag: u32, output: usize): void {
  if (length <= CHUNK_BYTES) {
    enqueue(lanes, data, length, firstChunk, CHUNK_END | rootFlag, output);
  } else {
    enqueueChunks(lanes, data, length, firstChunk, lanes + LANES_BYTES);
    mergeToTop(lanes, lanes + LANES_BYTES, chunksIn(length), rootFlag, output);
  }
}

/** Writes the top node's 32 bytes to `out` or, if the output is `extended`, the root that `extendHash` takes. */
function finishTop(lanes: usize, out: usize, extended: bool): void {
  if (extended) saveRoot(lanes, out);
  else drain(lanes);
}

/** The whole hash of a message no longer than a tile. */
export function hashShort(workspace: usize, mode: usize, data: usize, length: u32, out: usize, extended: bool): void {
  openLanes(workspace, mode);
  hashToTop(workspace, data, length, 0, ROOT, out);
  finishTop(workspace, out, extended);
}

/** The chaining value of the bytes from `begin` to `end`, which are one tile of 2^k chunks or the shorter last one. */
export function hashTiles(
  begin: u32,
  end: u32,
  workspace: usize,
  mode: usize,
  data: usize,
  tileBytes: u32,
  firstChunkLow: u32,
  firstChunkHigh: u32,
  values: usize,
): void {
  const firstChunk = (((<u64>firstChunkHigh) << 32) | firstChunkLow) + begin / CHUNK_BYTES;
  openLanes(workspace, mode);
  hashToTop(workspace, data + begin, end - begin, firstChunk, 0, values + (begin / tileBytes) * VALUE_BYTES);
  drain(workspace);
}

/** The same for a tile of the chaining values of subtrees. */
export function mergeTiles(
  begin: u32,
  end: u32,
  workspace: usize,
  mode: usize,
  data: usize,
  tileBytes: u32,
  values: usize,
): void {
  const count = (end - begin) / VALUE_BYTES;
  const merged = workspace + LANES_BYTES;
  memory.copy(merged, data + begin, end - begin);
  if (count > 1) finishHash(workspace, mode, merged, count, false, merged, false);
  copyValue(values + (begin / tileBytes) * VALUE_BYTES, merged);
}

/** Merges the values of two or more tiles. */
export function finishHash(
  workspace: usize,
  mode: usize,
  values: usize,
  tiles: u32,
  isRoot: bool,
  out: usize,
  extended: bool,
): void {
  openLanes(workspace, mode);
  mergeToTop(workspace, values, tiles, isRoot ? ROOT : 0, out);
  finishTop(workspace, out, extended);
}

/** A message of two or more chunks spans at least as many half chunks, so these places never overlap. */
function valuesOfMessage(values: usize, start: u32): usize {
  return values + (start / (CHUNK_BYTES / 2)) * VALUE_BYTES;
}

/**
 * Hashes the messages of the shares from `firstShare` to `endShare`, except long ones, for which it sets the word at
 * `skipped`. `values` has 32 bytes for every 512 of the data.
 */
export function hashMessages(
  firstShare: u32,
  endShare: u32,
  workspace: usize,
  shareWeight: u32,
  mode: usize,
  data: usize,
  offsets: usize,
  messages: u32,
  values: usize,
  out: usize,
  skipped: usize,
): void {
  const begin = segmentsBefore(<u64>firstShare * shareWeight, offsets, messages, u32.MAX_VALUE, MESSAGE_WEIGHT);
  const end = segmentsBefore(<u64>endShare * shareWeight, offsets, messages, u32.MAX_VALUE, MESSAGE_WEIGHT);
  openLanes(workspace, mode);
  for (let first = begin; first < end; first += HASH_BATCH_MESSAGES) {
    const last = min<u32>(first + HASH_BATCH_MESSAGES, end);
    let mostChunks: u32 = 1;
    for (let i = first; i < last; i++) {
      const start = wordAt(offsets, i);
      const length = wordAt(offsets, i + 1) - start;
      if (length > <u32>HASH_LONG_MESSAGE_BYTES) {
        store<u32>(skipped, 1);
        continue;
      }
      if (length <= CHUNK_BYTES) enqueue(workspace, data + start, length, 0, CHUNK_END | ROOT, out + i * VALUE_BYTES);
      else enqueueChunks(workspace, data + start, length, 0, valuesOfMessage(values, start));
      mostChunks = max(mostChunks, chunksIn(length));
    }
    drain(workspace);

    // The trees of a batch rise together, so that their parents fill the lanes.
    for (let level: u32 = 0; nodesAfter(mostChunks, level) > 1; level++) {
      for (let i = first; i < last; i++) {
        const start = wordAt(offsets, i);
        const chunks = chunksIn(wordAt(offsets, i + 1) - start);
        if (chunks > (<u32>1) << level && chunks <= mostChunks) {
          enqueueLevel(workspace, valuesOfMessage(values, start), chunks, level, ROOT, out + i * VALUE_BYTES);
        }
      }
      drain(workspace);
    }
  }
}
