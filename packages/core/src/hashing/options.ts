import { checkChoice, checkInteger, invalid, type Options, refusal } from "../checks.ts";
import type { HashMode } from "../steps.ts";
import { checkBinary, checkBytes } from "../views.ts";
import { BLAKE3_FLAG, CV_BYTES, hashSmall, IV, wordsOf } from "./tree.ts";

export const PLAIN: HashMode = { key: IV, flags: 0 };
const ENCODINGS = [undefined, "hex"] as const;
const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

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

export function toHex(digest: Uint8Array): string {
  let text = "";
  for (const byte of digest) text += HEX_PAIRS[byte];
  return text;
}
