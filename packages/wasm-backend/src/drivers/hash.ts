import { type HashMode, type Region, type StepOf, wordsIn } from "@samebits/core";
import type { Heap } from "../heap.ts";
import { HASH_MIN_TILE_BYTES, HASH_TILE_BYTES, SHARES_PER_THREAD } from "../tuning.ts";
import { addressOf, job, type Run, shareByWeight, type Work } from "../work.ts";

const VALUE_BYTES = 32;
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

/** `firstChunk` is undefined for a whole message. */
function* hashTree(run: Run, mode: HashMode, data: Region, firstChunk: number | undefined, out: Region): Work {
  const { kernels, workspace } = run;
  const modeAddress = placeMode(run, mode);
  const source = addressOf(data);
  const tileBytes = tileBytesFor(data.byteLength, run.threads);
  const tiles = Math.ceil(data.byteLength / tileBytes);
  const isRoot = firstChunk === undefined;
  if (isRoot && tiles <= 1) {
    kernels.hashShort(workspace, modeAddress, source, data.byteLength, addressOf(out), out.byteLength);
    return;
  }
  const values = tiles > 1 ? run.scratch(tiles * VALUE_BYTES) : addressOf(out);
  const chunk = firstChunk ?? 0;
  const chunkHigh = Math.floor(chunk / 2 ** 32);
  yield job("hashTiles", data.byteLength, tileBytes, modeAddress, source, tileBytes, chunk >>> 0, chunkHigh, values);
  if (tiles > 1) kernels.finishHash(workspace, modeAddress, values, tiles, isRoot, addressOf(out), out.byteLength);
}

export function hash({ mode, data, out }: StepOf<"hash">, run: Run): Work {
  return hashTree(run, mode, data, undefined, out);
}

export function hashSubtree({ mode, data, firstChunk, out }: StepOf<"hashSubtree">, run: Run): Work {
  return hashTree(run, mode, data, firstChunk, out);
}

export function* hashMany({ mode, data, offsets, out, faults }: StepOf<"hashMany">, run: Run): Work {
  const messages = wordsIn(offsets) - 1;
  const table = addressOf(offsets);
  if (!run.kernels.checkOffsets(table, messages, data.byteLength, addressOf(faults))) return;
  const values = run.scratch(data.byteLength / 16 + VALUE_BYTES);
  const weight = data.byteLength + 64 * messages;
  const share = Math.ceil(shareByWeight(messages, weight, tileBytesFor(weight, run.threads)) / 8) * 8;
  yield job("hashMessages", messages, share, placeMode(run, mode), addressOf(data), table, values, addressOf(out));
}
