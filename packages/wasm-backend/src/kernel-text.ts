// The kernels travel inside JavaScript, as text. Each common byte is one letter and each rare byte two, so repeats stay
// aligned: the text gzips as well as the bytes, where hex is an eighth larger and base64 nearly half.

const FIRST_LETTER = 35;
/** Letters below this stand for themselves. The two from it on begin a pair. */
const SINGLES = 89;

/** `ranking` lists every byte, the most common first. */
export function textOf(bytes: Uint8Array, ranking: readonly number[]): string {
  const spellings = new Map(
    ranking.map((byte, rank) => {
      const letters = rank < SINGLES ? [rank] : [SINGLES - 1 + Math.floor(rank / SINGLES), rank % SINGLES];
      return [byte, String.fromCharCode(...letters.map((letter) => FIRST_LETTER + letter))];
    }),
  );
  return Array.from(bytes, (byte) => spellings.get(byte)).join("");
}

export function bytesFrom(text: string, ranking: readonly number[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    let rank = text.charCodeAt(at) - FIRST_LETTER;
    if (rank >= SINGLES) rank = (rank - SINGLES + 1) * SINGLES + text.charCodeAt(++at) - FIRST_LETTER;
    bytes[length++] = ranking[rank];
  }
  return bytes.subarray(0, length);
}
