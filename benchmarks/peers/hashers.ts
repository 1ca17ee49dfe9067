import { createRequire } from "node:module";
import { resolve } from "node:path";
import { blake3 as noble } from "@noble/hashes/blake3.js";
import { hash as jit, warmupSimd } from "blake3-jit";
import { createBLAKE3 } from "hash-wasm";
import type { Peer } from "../harness/lab.ts";
import { trialOfFunction } from "./function-trial.ts";

type HashFunction = (message: Uint8Array) => Uint8Array;

const PORTABLE: Record<string, () => HashFunction | Promise<HashFunction>> = {
  "blake3-jit": () => {
    warmupSimd();
    return (message) => jit(message);
  },
  "hash-wasm": async () => {
    const hasher = await createBLAKE3();
    return (message) => hasher.init().update(message).digest("binary");
  },
  "@noble/hashes": () => (message) => noble(message),
};

function oneMessage(name: string, load: () => HashFunction | Promise<HashFunction>): Peer {
  return {
    name,
    async setUp([message]: [Uint8Array]) {
      const hash = await load();
      return trialOfFunction(() => hash(message));
    },
  };
}

export const HASH_PEERS: Peer[] = Object.entries(PORTABLE).map(([name, load]) => oneMessage(name, load));

export const HASH_MANY_PEERS: Peer[] = Object.entries(PORTABLE).map(([name, load]) => ({
  name,
  async setUp([bytes, { offsets }]: [Uint8Array, { offsets: Uint32Array }]) {
    const hash = await load();
    const digests = new Uint8Array(32 * (offsets.length - 1));
    return trialOfFunction(() => {
      for (let i = 0; i + 1 < offsets.length; i++)
        digests.set(hash(bytes.subarray(offsets[i], offsets[i + 1])), 32 * i);
      return digests;
    });
  },
}));

/** A native addon cannot be bundled, so it is looked for in the checkout, and is absent on a host without one. */
export function nativeBlake3(): Peer | undefined {
  try {
    const { blake3 } = createRequire(resolve("benchmarks/package.json"))("@napi-rs/blake-hash");
    return oneMessage("native BLAKE3", () => (m) => blake3(Buffer.from(m.buffer, m.byteOffset, m.length)));
  } catch {
    return undefined;
  }
}
