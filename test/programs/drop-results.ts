// Drops resident results without disposing them or asking for a collection, and prints the most memory that it took.
import { createCompute } from "samebits";

const MIB = 2 ** 20;
const [kind, backend = "wasm"] = process.argv.slice(2);
const compute = await createCompute({ backend, threads: 1 });
const ones = await compute.upload(new Uint32Array(8 * MIB).fill(1));
let [wrong, peakBytes] = [0, 0];

async function check(total) {
  if ((await total.read())[0] !== ones.length) wrong++;
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}

const KINDS = {
  async results() {
    for (let i = 0; i < 250; i++) await check((await compute.scan(ones)).total);
  },
  async prepared() {
    for (let i = 0; i < 60; i++) {
      await compute.prepare.scan(ones);
      peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
    }
    await check(await compute.reduce(ones));
  },
  // The first is alive at the last collection, so only running out of room brings about another.
  async full() {
    for (let i = 0; i < 2; i++) await compute.alloc(Uint8Array, 2100 * MIB);
    await check(await compute.reduce(ones));
  },
};
await KINDS[kind]();
console.log(JSON.stringify({ wrong, peakBytes }));
