import { appendFileSync, createReadStream, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { blake3 } from "@noble/hashes/blake3.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { nativeDigest } from "../support/native-blake3.ts";
import { runProgram } from "../support/programs.ts";
import { randomBytes } from "../support/samples.ts";
import { numberedPieces, PIECE_BYTES } from "../support/streams.ts";

onEachBackend((compute) => {
  test("every kind of source gives the hash of its bytes", async () => {
    const bytes = randomBytes(200_003);
    const pieces = [bytes.subarray(0, 1), bytes.subarray(1, 1), bytes.subarray(1, 70_000), bytes.subarray(70_000)];
    for (const source of [new Blob(pieces), new Blob(pieces).stream(), Readable.from(pieces)]) {
      expectSameBits(await compute().hash(source), blake3(bytes));
    }
  });

  test("a source may reuse its buffer, and progress rises to its length", async () => {
    const progress = [];
    const digest = await compute().hash(numberedPieces(10), { encoding: "hex", onProgress: (n) => progress.push(n) });
    expect(digest).toBe(await nativeDigest(numberedPieces(10)));
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.length).toBeGreaterThan(1);
    expect(progress.at(-1)).toBe(10 * PIECE_BYTES);
  });

  test("an abort cancels a stalled source, and rejects with the signal's reason", async () => {
    const controller = new AbortController();
    const cancel = vi.fn();
    const stalled = new ReadableStream({ start: (stream) => stream.enqueue(randomBytes(99)), cancel });
    const onProgress = () => setTimeout(() => controller.abort("enough"));
    await expect(compute().hash(stalled, { signal: controller.signal, onProgress })).rejects.toBe("enough");
    expect(cancel).toHaveBeenCalledWith("enough");
  });

  test("a signal that is already aborted rejects", async () => {
    await expect(compute().hash(new Blob(["a"]), { signal: AbortSignal.abort("early") })).rejects.toBe("early");
  });

  test("a source's own error passes through", async () => {
    const error = new Error("disk");
    await expect(compute().hash(new ReadableStream({ pull: (stream) => stream.error(error) }))).rejects.toBe(error);
  });

  test("a piece that is not bytes is refused, and the source is closed", async () => {
    const source = Readable.from([randomBytes(9), 42, randomBytes(9)]);
    expect(await codeOf(compute().hash(source))).toBe("INVALID_ARGUMENT");
    expect(source.destroyed).toBe(true);
  });
});

test("a stream past 4 GiB is hashed in under 256 MB", async () => {
  const pieces = Math.ceil(2 ** 32 / PIECE_BYTES) + 9;
  const { digest, progress, peakBytes } = runProgram("long-stream", "pieces", String(pieces));
  expect({ digest, progress }).toEqual({
    digest: await nativeDigest(numberedPieces(pieces)),
    progress: pieces * PIECE_BYTES,
  });
  expect(peakBytes).toBeLessThan(256e6);
});

// Node 20 gives such a Blob's size modulo 4 GiB.
test("a file's Blob past 4 GiB is hashed whole, in under 256 MB", async () => {
  const folder = mkdtempSync(join(tmpdir(), "samebits-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "sparse");
  writeFileSync(file, "start");
  truncateSync(file, 2 ** 32 + 1000);
  appendFileSync(file, "end");
  const { digest, progress, peakBytes } = runProgram("long-stream", "file", file);
  expect({ digest, progress }).toEqual({
    digest: await nativeDigest(createReadStream(file, { highWaterMark: PIECE_BYTES })),
    progress: 2 ** 32 + 1003,
  });
  expect(peakBytes).toBeLessThan(256e6);
});
