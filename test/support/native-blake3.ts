import { Blake3Hasher } from "@napi-rs/blake-hash";

/** The hex digest by the Rust implementation, for inputs too long for the reference. */
export async function nativeDigest(pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<string> {
  const hasher = new Blake3Hasher();
  for await (const piece of pieces) hasher.update(Buffer.from(piece.buffer, piece.byteOffset, piece.length));
  return hasher.digest("hex");
}
