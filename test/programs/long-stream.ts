// Hashes a stream of numbered pieces, and prints the digest with the process's peak memory.
import { createCompute } from "samebits";
import { numberedPieces } from "../support/streams.ts";

const compute = await createCompute({ backend: "wasm", threads: 2 });
let progress = 0;
// Sampled, because the peak that Linux keeps includes the parent process's.
let peakBytes = 0;
const digest = await compute.hash(numberedPieces(Number(process.argv[2])), {
  encoding: "hex",
  onProgress(bytes) {
    progress = bytes;
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  },
});
console.log(JSON.stringify({ digest, progress, peakBytes }));
