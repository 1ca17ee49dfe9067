/** A prime, so that pieces never line up with chunks or batches. */
export const PIECE_BYTES = 1_000_003;

/** Pieces that all differ, in one reused buffer: each is valid only until the next is asked for. */
export async function* numberedPieces(count: number): AsyncIterable<Buffer> {
  const piece = Buffer.alloc(PIECE_BYTES, "samebits");
  for (let number = 0; number < count; number++) {
    piece.writeUInt32LE(number);
    yield piece;
  }
}
