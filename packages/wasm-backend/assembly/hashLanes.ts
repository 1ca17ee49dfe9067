// Hashes BLAKE3 nodes (chunks or parents) of any lengths side by side. A lane that finishes takes the next node.
import { compressEight, compressFour, compressOne, IV0, IV1, IV2, IV3, LANES, ROW } from "./compress";
import { LANES_BYTES } from "./shared";
import { gatherColumns, setWord, unrolled, wordAt } from "./words";

export const BLOCK_BYTES: u32 = 64;
const CHUNK_START: u32 = 1;
export const CHUNK_END: u32 = 2;
export const PARENT: u32 = 4;
export const ROOT: u32 = 8;

// Offsets in a workspace. All but the last two are rows, with one word for each lane.
const STATE: usize = 0;
/** Two copies of 16 rows, which the rounds take in turn. */
const MESSAGE: usize = 16 * ROW;
const INPUT: usize = 48 * ROW;
const REMAINING: usize = 49 * ROW;
const COUNTER_LOW: usize = 50 * ROW;
const COUNTER_HIGH: usize = 51 * ROW;
const FIRST_FLAGS: usize = 52 * ROW;
const LAST_FLAGS: usize = 53 * ROW;
const OUTPUT: usize = 54 * ROW;
const MODE: usize = 55 * ROW;
const BUSY: usize = MODE + 4;

/** `mode` points to eight key words and the domain flags. */
export function openLanes(lanes: usize, mode: usize): void {
  store<usize>(lanes + MODE, mode);
  store<u32>(lanes + BUSY, 0);
  // Idle lanes still read a block.
  v128.store(lanes + INPUT, i32x4.splat(lanes));
  v128.store(lanes + INPUT + 16, i32x4.splat(lanes));
}

function domainFlags(lanes: usize): u32 {
  return wordAt(load<usize>(lanes + MODE), 8);
}

function copyChainingValue(target: usize, targetStride: usize, source: usize, sourceStride: usize): void {
  for (let word: u32 = 0; unrolled(word < 8); word++) {
    store<u32>(target + word * targetStride, load<u32>(source + word * sourceStride));
  }
}

/** Fills the message and the lower half of the state for the next block of the four lanes at `group`. */
function loadFourBlocks(group: usize, domain: v128): void {
  gatherColumns(group + MESSAGE, ROW, group + INPUT, 0);
  gatherColumns(group + MESSAGE + 4 * ROW, ROW, group + INPUT, 16);
  gatherColumns(group + MESSAGE + 8 * ROW, ROW, group + INPUT, 32);
  gatherColumns(group + MESSAGE + 12 * ROW, ROW, group + INPUT, 48);

  const remaining = v128.load(group + REMAINING);
  const whole = i32x4.splat(BLOCK_BYTES);
  const length = i32x4.min_u(remaining, whole);
  if (v128.any_true(v128.xor(length, whole))) {
    const lengths = i32x4.mul(length, i32x4.splat(0x01010101));
    let positions = i32x4.splat(0x03020100);
    for (let row = group + MESSAGE; row < group + MESSAGE + 16 * ROW; row += ROW) {
      v128.store(row, v128.and(v128.load(row), i8x16.lt_s(positions, lengths)));
      positions = i8x16.add(positions, i8x16.splat(4));
    }
  }
  const lastFlags = v128.and(v128.load(group + LAST_FLAGS), i32x4.eq(remaining, length));
  v128.store(group + 8 * ROW, i32x4.splat(IV0));
  v128.store(group + 9 * ROW, i32x4.splat(IV1));
  v128.store(group + 10 * ROW, i32x4.splat(IV2));
  v128.store(group + 11 * ROW, i32x4.splat(IV3));
  v128.store(group + 12 * ROW, v128.load(group + COUNTER_LOW));
  v128.store(group + 13 * ROW, v128.load(group + COUNTER_HIGH));
  v128.store(group + 14 * ROW, length);
  v128.store(group + 15 * ROW, v128.or(v128.or(domain, v128.load(group + FIRST_FLAGS)), lastFlags));

  v128.store(group + FIRST_FLAGS, i32x4.splat(0));
  v128.store(group + REMAINING, i32x4.sub(remaining, length));
  v128.store(group + INPUT, i32x4.add(v128.load(group + INPUT), length));
}

function emptyLanes(group: usize): u32 {
  return i32x4.bitmask(i32x4.eq(v128.load(group + REMAINING), i32x4.splat(0)));
}

/** Compresses blocks until a node ends, and writes out those that did. */
function advance(lanes: usize): void {
  const busy = load<u32>(lanes + BUSY);
  const domain = i32x4.splat(domainFlags(lanes));
  let ended: u32 = 0;
  // An idle lane has nothing left, so that it stays in place.
  for (let idle = ~busy & ((1 << LANES) - 1); idle !== 0; idle &= idle - 1) setWord(lanes + REMAINING, ctz(idle), 0);
  while (ended === 0) {
    loadFourBlocks(lanes, domain);
    if (busy < 16) {
      compressFour(lanes + STATE, lanes + MESSAGE);
    } else {
      loadFourBlocks(lanes + 16, domain);
      compressEight(lanes + STATE, lanes + MESSAGE);
    }
    ended = busy & (emptyLanes(lanes) | (emptyLanes(lanes + 16) << 4));
  }
  store<u32>(lanes + BUSY, busy & ~ended);
  for (; ended !== 0; ended &= ended - 1) {
    const lane = lanes + 4 * ctz(ended);
    copyChainingValue(load<usize>(lane + OUTPUT), 4, lane + STATE, ROW);
  }
}

/** Queues a node, whose 32 bytes reach `output` by the next `drain`. `lastFlags` has CHUNK_END or PARENT. */
export function enqueue(lanes: usize, input: usize, length: u32, counter: u64, lastFlags: u32, output: usize): void {
  if (load<u32>(lanes + BUSY) === (1 << LANES) - 1) advance(lanes);
  const busy = load<u32>(lanes + BUSY);
  const lane = lanes + 4 * ctz(~busy);
  store<u32>(lanes + BUSY, busy | (busy + 1));
  copyChainingValue(lane + STATE, ROW, load<usize>(lanes + MODE), 4);
  store<usize>(lane + INPUT, input);
  store<u32>(lane + REMAINING, length);
  store<u32>(lane + COUNTER_LOW, <u32>counter);
  store<u32>(lane + COUNTER_HIGH, <u32>(counter >> 32));
  store<u32>(lane + FIRST_FLAGS, lastFlags & PARENT ? 0 : CHUNK_START);
  store<u32>(lane + LAST_FLAGS, lastFlags);
  store<usize>(lane + OUTPUT, output);
}

/** Compresses a lane's node up to its last block, which it leaves in the message, padded with zeros. */
function reachLastBlock(lanes: usize, lane: usize): void {
  let input = load<usize>(lane + INPUT);
  let remaining = load<u32>(lane + REMAINING);
  for (; remaining > BLOCK_BYTES; remaining -= BLOCK_BYTES, input += BLOCK_BYTES) {
    compressAlone(lanes, lane, input, BLOCK_BYTES, 0);
    store<u32>(lane + FIRST_FLAGS, 0);
  }
  store<u32>(lane + REMAINING, remaining);
  const positions = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let part: u32 = 0; unrolled(part < 4); part++) {
    const present = i8x16.lt_s(positions, i8x16.splat(<i8>(remaining - 16 * part)));
    v128.store(lanes + MESSAGE + 16 * part, v128.and(v128.load(input + 16 * part), present));
  }
}

function compressAlone(lanes: usize, lane: usize, block: usize, length: u32, lastFlags: u32): void {
  const flags = domainFlags(lanes) | load<u32>(lane + FIRST_FLAGS) | lastFlags;
  compressOne(lane + STATE, block, load<u32>(lane + COUNTER_LOW), load<u32>(lane + COUNTER_HIGH), length, flags);
}

function compressLastBlock(lanes: usize, lane: usize): void {
  compressAlone(lanes, lane, lanes + MESSAGE, load<u32>(lane + REMAINING), load<u32>(lane + LAST_FLAGS));
}

/** Finishes every queued node. */
export function drain(lanes: usize): void {
  while (popcnt(load<u32>(lanes + BUSY)) > 1) advance(lanes);
  const busy = load<u32>(lanes + BUSY);
  if (busy === 0) return;
  const lane = lanes + 4 * ctz(busy);
  reachLastBlock(lanes, lane);
  compressLastBlock(lanes, lane);
  copyChainingValue(load<usize>(lane + OUTPUT), 4, lane + STATE, ROW);
  store<u32>(lanes + BUSY, 0);
}

/** Copies the lanes to `root`, with their one queued node ready for its last block. */
export function saveRoot(lanes: usize, root: usize): void {
  reachLastBlock(lanes, lanes);
  memory.copy(root, lanes, LANES_BYTES);
}

/** Writes the bytes from `begin`, a multiple of 64, to `end` of the output of a saved root. */
export function extendHash(begin: u32, end: u32, workspace: usize, root: usize, out: usize): void {
  const lanes = workspace;
  const block = lanes + LANES_BYTES;
  memory.copy(lanes, root, LANES_BYTES);
  for (let done = begin; done < end; done += BLOCK_BYTES) {
    copyChainingValue(lanes + STATE, ROW, root + STATE, ROW);
    store<u32>(lanes + COUNTER_LOW, done / BLOCK_BYTES);
    compressLastBlock(lanes, lanes);
    for (let word: u32 = 0; word < 8; word++) {
      setWord(block, word, load<u32>(lanes + word * ROW));
      setWord(block, word + 8, load<u32>(lanes + (word + 8) * ROW) ^ load<u32>(root + word * ROW));
    }
    memory.copy(out + done, block, min(end - done, BLOCK_BYTES));
  }
}
