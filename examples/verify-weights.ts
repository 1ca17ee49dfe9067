// An app checks model weights of any size against published digests, in bounded memory.
import type { ByteStream, Compute } from "samebits";

/** Checks a file or a download as it arrives. Aborting cancels the source. */
export async function verify(
  compute: Compute,
  weights: ByteStream,
  digest: string,
  control: { signal?: AbortSignal; onProgress?: (bytes: number) => void } = {},
): Promise<boolean> {
  return (await compute.hash(weights, { encoding: "hex", ...control })) === digest;
}

/**
 * Hashes a download that may break off. `open(from)` gives its bytes from an offset on. The checkpoint is the same on
 * every backend, so it can be stored, and resumed tomorrow on another.
 */
export async function hashDownload(
  compute: Compute,
  open: (from: number) => AsyncIterable<Uint8Array>,
  checkpoint?: Uint8Array,
): Promise<{ digest: string } | { checkpoint: Uint8Array; error: unknown }> {
  const hasher = compute.createHasher({ state: checkpoint, encoding: "hex" });
  try {
    for await (const bytes of open(hasher.bytesHashed)) await hasher.update(bytes);
  } catch (error) {
    return { checkpoint: await hasher.save(), error };
  }
  return { digest: await hasher.digest() };
}

/** The numbers of the tensors that differ from a manifest of 32 bytes for each. They are hashed in one batch. */
export async function damagedTensors(
  compute: Compute,
  tensors: readonly Uint8Array[],
  manifest: Uint8Array,
): Promise<number[]> {
  const digests = await compute.hashMany(tensors);
  const differs = (tensor: number): boolean =>
    digests.subarray(32 * tensor, 32 * tensor + 32).some((byte, i) => byte !== manifest[32 * tensor + i]);
  return [...tensors.keys()].filter(differs);
}
