import { checkChoice, checkInteger, invalid, type Options, refusal } from "../checks.ts";
import type { HashMode } from "../steps.ts";
import { checkBinary, checkBytes } from "../views.ts";
import { BLAKE3_FLAG, CHUNK_BYTES, CV_BYTES, hashSmall, IV, wordsOf } from "./tree.ts";

export const PLAIN: HashMode = { key: IV, flags: 0 };
const ENCODINGS = [undefined, "hex"] as const;

export function checkMode({ key, context }: Options<"key" | "context">): HashMode {
  if (key !== undefined && context !== undefined) throw refusal("options: got both key and context, expected one");
  if (key !== undefined) {
    const bytes = checkBinary(key, "key", "32 bytes");
    if (bytes.length !== CV_BYTES) throw invalid("key", bytes, "32 bytes");
    return { key: wordsOf(bytes, 8), flags: BLAKE3_FLAG.keyedHash };
  }
  if (context === undefined) return PLAIN;
  if (typeof context !== "string") throw invalid("context", context, "a string");
  const contextKey = hashSmall(checkBytes(context, "context"), { key: IV, flags: BLAKE3_FLAG.deriveKeyContext });
  return { key: wordsOf(contextKey, 8), flags: BLAKE3_FLAG.deriveKeyMaterial };
}

export interface DigestFormat {
  readonly length: number;
  readonly hex: boolean;
}

export function checkFormat({ length, encoding }: Options<"length" | "encoding">): DigestFormat {
  return {
    length: checkInteger(length, "length", 0, Number.MAX_SAFE_INTEGER, CV_BYTES),
    hex: checkChoice(encoding, "encoding", ENCODINGS) === "hex",
  };
}

/** For a result that stays resident. */
export function refuseHostOptions(options: Options<string>): void {
  for (const name of ["encoding", "signal", "onProgress"]) {
    if (options[name] !== undefined) throw invalid(name, options[name], "none, since a prepared result stays resident");
  }
}

/** The chunk at which a subtree starts. */
export function checkFirstChunk(offset: unknown): number {
  const chunk = checkInteger(offset, "offset", 0, Number.MAX_SAFE_INTEGER) / CHUNK_BYTES;
  if (!Number.isInteger(chunk)) throw invalid("offset", offset, `a multiple of ${CHUNK_BYTES}`);
  return chunk;
}

/** A subtree is not empty, and is no longer than the largest power of two that divides its offset. */
export function checkSubtreeSoFar(firstChunk: number, length: number): void {
  const offset = firstChunk * CHUNK_BYTES;
  let most = 2 ** 53;
  while (offset % most !== 0) most /= 2;
  if (length > 0 && length <= most) return;
  throw refusal(`data: got ${length} bytes, expected 1 to ${most} for a subtree at offset ${offset}`);
}

/** For a whole piece. Only the last one may have any length, and the first is never the last. */
export function checkSubtreeLength(firstChunk: number, length: number): void {
  checkSubtreeSoFar(firstChunk, length);
  if (firstChunk > 0 || (length >= CHUNK_BYTES && 2 ** Math.round(Math.log2(length)) === length)) return;
  const expected = `a power of two from ${CHUNK_BYTES} for the first of several pieces`;
  throw refusal(`data: got ${length} bytes, expected ${expected}; a message of one piece goes to hash`);
}
