import { createRequire } from "node:module";
import { resolve } from "node:path";
import { blake3 as noble } from "@noble/hashes/blake3.js";
import { hashBytes } from "@samebits/conformance/bench";
import { createHasher, hash as jit, warmupSimd } from "blake3-jit";
import { createBLAKE3 } from "hash-wasm";
import { hashMessages, K, M } from "../workloads.ts";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";

interface Library {
  hash(message: Uint8Array): Uint8Array;
  hashPieces(pieces: readonly Uint8Array[]): Uint8Array;
}

/** A hashMany's arguments. */
export type Messages = [bytes: Uint8Array, options: { offsets: Uint32Array }];

function fed<Hasher extends { update(piece: Uint8Array): unknown }>(
  hasher: Hasher,
  pieces: readonly Uint8Array[],
): Hasher {
  for (const piece of pieces) hasher.update(piece);
  return hasher;
}

const LOADERS: Record<string, () => Promise<Library>> = {
  async "blake3-jit"() {
    warmupSimd();
    return { hash: (message) => jit(message), hashPieces: (pieces) => fed(createHasher(), pieces).finalize() };
  },
  async "hash-wasm"() {
    const hasher = await createBLAKE3();
    return {
      hash: (message) => hasher.init().update(message).digest("binary"),
      hashPieces: (pieces) => fed(hasher.init(), pieces).digest("binary"),
    };
  },
  async "@noble/hashes"() {
    return { hash: (message) => noble(message), hashPieces: (pieces) => fed(noble.create({}), pieces).digest() };
  },
  // An addon cannot be bundled, so it is looked for in the checkout. Without one, this peer is listed as failed.
  async "native BLAKE3"() {
    const require = createRequire(resolve("benchmarks/package.json"));
    const { blake3, Blake3Hasher } = require("@napi-rs/blake-hash") as typeof import("@napi-rs/blake-hash");
    return { hash: blake3, hashPieces: (pieces) => fed(new Blake3Hasher(), pieces).digestBuffer() };
  },
};

/** Each library as a peer. `job` is given the call's arguments, and makes the function to time. */
function peersDoing<Args>(warmUp: CpuPeer["warmUp"], job: (library: Library, args: Args) => () => unknown): CpuPeer[] {
  return Object.entries(LOADERS).map(([name, load]) => {
    let loading: Promise<Library> | undefined;
    const setUp: CpuPeer["setUp"] = async (args) => {
      loading ??= load();
      return trialOfFunction(job(await loading, args));
    };
    return { name, warmUp, setUp };
  });
}

function piecesOf(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

/** How a file arrives. */
export const chunksOf = (bytes: Uint8Array): Uint8Array[] => piecesOf(bytes, M);

/** Each message in three pieces. The messages have one size. */
export function thirdsOf([bytes, { offsets }]: Messages): Uint8Array[][] {
  return piecesOf(bytes, offsets[1]).map((message) => piecesOf(message, message.length / 3));
}

function hashEach<Message>(messages: Message[], hash: (message: Message) => Uint8Array): () => Uint8Array {
  const digests = new Uint8Array(32 * messages.length);
  return () => {
    for (let i = 0; i < messages.length; i++) digests.set(hash(messages[i]), 32 * i);
    return digests;
  };
}

export const HASH_PEERS = peersDoing(
  hashBytes(16 * K),
  ({ hash }, [message]: [Uint8Array]) =>
    () =>
      hash(message),
);

/** A worker finds a peer by its name and its warm-up, so this one differs from that of `HASH_PEERS`. */
export const STREAM_PEERS = peersDoing(hashBytes(32 * K), ({ hashPieces }, [bytes]: [Uint8Array]) => {
  const chunks = chunksOf(bytes);
  return () => hashPieces(chunks);
});

export const HASH_MANY_PEERS = peersDoing(hashMessages(8, K), ({ hash }, [bytes, { offsets }]: Messages) =>
  hashEach(piecesOf(bytes, offsets[1]), hash),
);

export const HASHER_PEERS = peersDoing(hashMessages(8, 96), ({ hashPieces }, messages: Messages) =>
  hashEach(thirdsOf(messages), hashPieces),
);
