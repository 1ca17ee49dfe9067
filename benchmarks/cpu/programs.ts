// Ways to hash that take more than one call on arrays.
import type { Trial } from "@samebits/conformance/bench";
import type { Compute } from "samebits";
import { chunksOf, type Messages, thirdsOf } from "../peers/hashers.ts";

export function hashAsStream(compute: Compute, [bytes]: [Uint8Array]): Trial {
  const chunks = chunksOf(bytes);
  async function* stream(): AsyncGenerator<Uint8Array> {
    yield* chunks;
  }
  let digest: Uint8Array;
  return {
    async run() {
      digest = await compute.hash(stream());
    },
    output: () => digest,
  };
}

export function hashWithHashers(compute: Compute, args: Messages): Trial {
  const messages = thirdsOf(args);
  const digests = new Uint8Array(32 * messages.length);
  return {
    async run() {
      for (const [i, pieces] of messages.entries()) {
        const hasher = compute.createHasher();
        for (const piece of pieces) await hasher.update(piece);
        digests.set(await hasher.digest(), 32 * i);
      }
    },
    output: () => digests,
  };
}
