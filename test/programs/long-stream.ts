// Hashes a file's Blob, or a stream of so many numbered pieces, and prints the digest with the process's peak memory.
import { openAsBlob } from "node:fs";
import { createCompute } from "samebits";
import { numberedPieces } from "../support/streams.ts";

const [kind, argument] = process.argv.slice(2);
const source = kind === "file" ? await openAsBlob(argument) : numberedPieces(Number(argument));
const compute = await createCompute({ backend: "wasm", threads: 2 });
let progress = 0;
// Sampled, because the peak that Linux keeps includes the parent process's.
let peakBytes = 0;
const digest = await compute.hash(source, {
  encoding: "hex",
  onProgress(bytes) {
    progress = bytes;
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  },
});
console.log(JSON.stringify({ digest, progress, peakBytes }));
