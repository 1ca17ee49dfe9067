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
  using hasher = compute.createHasher({ state: checkpoint, encoding: "hex" });
  try {
    for await (const bytes of open(hasher.bytesHashed)) await hasher.update(bytes);
  } catch (error) {
    return { checkpoint: await hasher.save(), error };
  }
  return { digest: await hasher.digest() };
}

export interface RangeOptions {
  /** The file's length in bytes. */
  size: number;
  /** A power of two from 1 KiB. */
  rangeBytes?: number;
  connections?: number;
  signal?: AbortSignal;
}

async function fetchRange(url: string, begin: number, end: number, signal: AbortSignal): Promise<ByteStream> {
  const range = `bytes=${begin}-${end - 1}`;
  const { status, body } = await fetch(url, { headers: { Range: range }, signal });
  if (status !== 206 || !body) throw new Error(`${url}: got status ${status} for ${range}, expected 206`);
  // A server may send less than was asked for, and a sound file would then seem damaged.
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      received += bytes.length;
      stream.enqueue(bytes);
    },
    flush() {
      if (received !== end - begin) throw new Error(`${url}: got ${received} bytes for ${range}`);
    },
  });
  return body.pipeThrough(counter);
}

/** Hashes a file over several connections. Ranges may end in any order, and only 32 bytes of each are kept. */
export async function hashRanges(compute: Compute, url: string, options: RangeOptions): Promise<string> {
  const { size, rangeBytes = 2 ** 24, connections = 4 } = options;
  if (!(connections >= 1)) throw new RangeError(`connections: got ${connections}, expected at least 1`);
  const finished = new AbortController();
  const signal = AbortSignal.any([finished.signal, ...(options.signal ? [options.signal] : [])]);
  const ranges = Math.ceil(size / rangeBytes);
  const values = new Uint8Array(32 * ranges);
  let next = 0;

  async function hashNextRanges(): Promise<void> {
    for (let range = next++; range < ranges; range = next++) {
      const offset = range * rangeBytes;
      const body = await fetchRange(url, offset, Math.min(offset + rangeBytes, size), signal);
      await compute.hashSubtree(body, { offset, out: values.subarray(32 * range, 32 * range + 32) });
    }
  }

  try {
    // A file of one range is not a subtree of anything.
    if (ranges < 2)
      return await compute.hash(size > 0 ? await fetchRange(url, 0, size, signal) : "", { encoding: "hex" });
    await Promise.all(Array.from({ length: connections }, hashNextRanges));
    return await compute.mergeSubtrees(values, { encoding: "hex" });
  } finally {
    // If one range has failed, this stops the others.
    finished.abort();
  }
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
