import { bytesIn, FAULT, type HashMode, type Operand, type StepOf } from "@samebits/core";
import { LANES_BYTES, MESSAGE_WEIGHT } from "../../assembly/shared.ts";
import type { Heap } from "../heap.ts";
import type { Run } from "../run.ts";
import {
  HASH_LONG_MESSAGE_BYTES,
  HASH_MIN_TILE_BYTES,
  HASH_TILE_BYTES,
  SHARE_ELEMENTS,
  SHARES_PER_THREAD,
} from "../tuning.ts";
import { addressOf, parallel, type Work } from "../work.ts";
import { checkOffsets, longSegments } from "./offsets.ts";

export const VALUE_BYTES = 32;
const LANES = 8;
export const MODE_BYTES = 36;

export function writeMode({ words }: Heap, address: number, { key, flags }: HashMode): void {
  words.set(key, address / 4);
  words[address / 4 + 8] = flags;
}

function placeMode(run: Run, mode: HashMode): number {
  const address = run.scratch(MODE_BYTES);
  writeMode(run.heap, address, mode);
  return address;
}

function tileBytesFor(byteLength: number, threads: number): number {
  let bytes = HASH_TILE_BYTES;
  while (threads > 1 && bytes > HASH_MIN_TILE_BYTES && byteLength < bytes * threads * SHARES_PER_THREAD) bytes /= 2;
  return bytes;
}

/** Has `writeTop` write 32 bytes to `out` or else, if they are `extended`, a root from which any number follow. */
function* withOutput(run: Run, out: Operand, writeTop: (top: number, extended: boolean) => Work): Work {
  const extended = out.byteLength !== VALUE_BYTES;
  const top = extended ? run.scratch(LANES_BYTES) : addressOf(out);
  yield* writeTop(top, extended);
  if (extended) yield parallel("extendHash", out.byteLength, SHARE_ELEMENTS, top, addressOf(out));
}

/** `firstChunk` is undefined for a whole message. */
function hashTree(run: Run, mode: number, data: Operand, firstChunk: number | undefined, out: Operand): Work {
  const { kernels, workspace } = run;
  const source = addressOf(data);
  const tileBytes = tileBytesFor(data.byteLength, run.threads);
  const tiles = Math.ceil(data.byteLength / tileBytes);
  const isRoot = firstChunk === undefined;
  return withOutput(run, out, function* (top, extended) {
    if (isRoot && tiles <= 1) return kernels.hashShort(workspace, mode, source, data.byteLength, top, extended);
    const values = tiles > 1 ? run.scratch(tiles * VALUE_BYTES) : top;
    const chunk = firstChunk ?? 0;
    const chunkHigh = Math.floor(chunk / 2 ** 32);
    yield parallel("hashTiles", data.byteLength, tileBytes, mode, source, tileBytes, chunk >>> 0, chunkHigh, values);
    if (tiles > 1) kernels.finishHash(workspace, mode, values, tiles, isRoot, top, extended);
  });
}

function mergeValues(run: Run, mode: number, data: Operand, out: Operand): Work {
  // There are at least two tiles, because the top of a tile is never the root.
  let tileBytes = HASH_TILE_BYTES;
  while (tileBytes >= data.byteLength) tileBytes /= 2;
  const tiles = Math.ceil(data.byteLength / tileBytes);
  return withOutput(run, out, function* (top, extended) {
    const values = run.scratch(tiles * VALUE_BYTES);
    yield parallel("mergeTiles", data.byteLength, tileBytes, mode, addressOf(data), tileBytes, values);
    run.kernels.finishHash(run.workspace, mode, values, tiles, true, top, extended);
  });
}

export function hash(step: StepOf<"hash">, run: Run): Work {
  const mode = placeMode(run, step.mode);
  return step.ofValues
    ? mergeValues(run, mode, step.data, step.out)
    : hashTree(run, mode, step.data, undefined, step.out);
}

export function hashSubtree({ mode, data, firstChunk, out }: StepOf<"hashSubtree">, run: Run): Work {
  return hashTree(run, placeMode(run, mode), data, firstChunk, out);
}

/** About a tile. Where messages are short and alike, it is a number of them that fills every lane. */
function shareWeightFor(weight: number, messages: number, threads: number): number {
  const tileBytes = tileBytesFor(weight, threads);
  const fullLanes = LANES * Math.ceil(weight / messages);
  return fullLanes < tileBytes ? tileBytes - (tileBytes % fullLanes) : tileBytes;
}

export function* hashMany(step: StepOf<"hashMany">, run: Run): Work {
  const { data, offsets, out } = step;
  yield checkOffsets(run, offsets, 0, data.byteLength);
  const messages = offsets.rows - 1;
  if (run.raised(FAULT.offsets) || messages === 0) return;

  const mode = placeMode(run, step.mode);
  const values = run.scratch(data.byteLength / 16 + VALUE_BYTES);
  const weight = data.byteLength + MESSAGE_WEIGHT * messages;
  const shareWeight = shareWeightFor(weight, messages, run.threads);
  const shares = Math.ceil(weight / shareWeight);
  const table = addressOf(offsets);
  const skipped = run.stage([0]);
  yield parallel(
    "hashMessages",
    shares,
    1,
    shareWeight,
    mode,
    addressOf(data),
    table,
    messages,
    values,
    addressOf(out),
    skipped,
  );
  if (run.wordAt(skipped) === 0) return;
  for (const { segment, start, length } of yield* longSegments(
    run,
    offsets,
    data.byteLength,
    HASH_LONG_MESSAGE_BYTES,
  )) {
    const digest = bytesIn(out, segment * VALUE_BYTES, VALUE_BYTES);
    yield* hashTree(run, mode, bytesIn(data, start, length), undefined, digest);
  }
}
