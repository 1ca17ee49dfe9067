// Ways to hash that take more than one call on arrays.
import type { Trial } from "@samebits/conformance/bench";
import type { Compute, WasmCompute } from "samebits";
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

export function hashWithSyncHashers(compute: Compute, args: Messages): Trial {
  const { sync } = compute as WasmCompute;
  const messages = thirdsOf(args);
  const digests = new Uint8Array(32 * messages.length);
  return {
    run() {
      for (let i = 0; i < messages.length; i++) {
        const hasher = sync.createHasher();
        for (const piece of messages[i]) hasher.update(piece);
        digests.set(hasher.digest(), 32 * i);
      }
    },
    output: () => digests,
  };
}

/** In pieces of 1 MiB, and then their merging. */
export function hashInSubtrees(compute: Compute, [bytes]: [Uint8Array]): Trial {
  const pieces = chunksOf(bytes);
  const values = new Uint8Array(32 * pieces.length);
  let digest: Uint8Array;
  return {
    async run() {
      for (const [i, piece] of pieces.entries()) {
        values.set(await compute.hashSubtree(piece, { offset: i * pieces[0].length }), 32 * i);
      }
      digest = await compute.mergeSubtrees(values);
    },
    output: () => digest,
  };
}
