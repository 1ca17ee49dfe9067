// Makes many small calls of every kind, refused ones too, and prints how memory grew after a tenth of them.
import { createCompute } from "samebits";
import { settledMemory } from "../support/memory.ts";
import { iota, randomBytes, randomWords } from "../support/samples.ts";

const [backend, calls] = process.argv.slice(2);
const compute = await createCompute({ backend });
const words = randomWords(500);
const bytes = randomBytes(3000);
const resident = await compute.upload(words);
const indices = await compute.upload(iota(500));
const gather = await compute.prepare.gather(resident, indices);

const KINDS = [
  (i) => compute.hash(bytes.subarray(i % 999)),
  (i) => compute.scan(words.subarray(i % 499), { overflow: "wrap" }),
  () => compute.gather(words, words).catch(() => {}),
  () => compute.createHasher().update(bytes),
  (i) => gather.run({ count: i % 500 }),
  () => resident.write(words),
  async () => (await compute.gather(resident, indices)).dispose(),
  async () => (await compute.prepare.reduce(resident)).dispose(),
  () => gather.result.read(),
  (i) => compute.map(words, (x) => x.add(i)),
  async (i) => (await compute.map(resident, (x) => x.add(i))).dispose(),
];

async function makeCalls(count) {
  for (let i = 0; i < count; i++) await KINDS[i % KINDS.length](i);
  return settledMemory();
}

const before = await makeCalls(Number(calls) / 10);
const after = await makeCalls(Number(calls));
console.log(
  JSON.stringify({ javaScript: after.javaScript - before.javaScript, process: after.process - before.process }),
);
