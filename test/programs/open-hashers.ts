// Feeds a hundred hashers in turn, and prints the memory that they hold meanwhile, and once their input has stopped.
import { setTimeout } from "node:timers/promises";
import { createCompute } from "samebits";
import { settledMemory } from "../support/memory.ts";

const compute = await createCompute({ backend: "wasm", threads: 2 });
const chunk = new Uint8Array(1_000_003).fill(1);
const held = async () => (await settledMemory()).javaScript;

/** A first, smaller round leaves the threads, their memory and the compiled code out of the figures. */
async function round(count) {
  const before = await held();
  const hashers = Array.from({ length: count }, () => compute.createHasher({ encoding: "hex" }));
  let busyBytes = 0;
  for (let turn = 0; turn < 9; turn++) {
    await Promise.all(hashers.map((hasher) => hasher.update(chunk)));
    if (turn % 4 === 0) busyBytes = Math.max(busyBytes, (await held()) - before);
  }
  await setTimeout(500);
  const idleBytes = (await held()) - before;
  const digests = new Set(await Promise.all(hashers.map((hasher) => hasher.digest())));
  return { busyBytes, idleBytes, digests: [...digests] };
}

await round(4);
console.log(JSON.stringify(await round(100)));
