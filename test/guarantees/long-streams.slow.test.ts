import { appendFileSync, createReadStream, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { nativeDigest } from "../support/native-blake3.ts";
import { runProgram } from "../support/programs.ts";
import { numberedPieces, PIECE_BYTES } from "../support/streams.ts";

test("a stream past 4 GiB is hashed in under 256 MB", async () => {
  const pieces = Math.ceil(2 ** 32 / PIECE_BYTES) + 9;
  const { digest, progress, peakBytes } = await runProgram("long-stream", "pieces", String(pieces));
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
  const { digest, progress, peakBytes } = await runProgram("long-stream", "file", file);
  expect({ digest, progress }).toEqual({
    digest: await nativeDigest(createReadStream(file, { highWaterMark: PIECE_BYTES })),
    progress: 2 ** 32 + 1003,
  });
  expect(peakBytes).toBeLessThan(256e6);
});
