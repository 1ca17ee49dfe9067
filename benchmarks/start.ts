// `npm start [file]`: the seven primitives on a real file and a real mesh, on every backend this machine has.

import { readFile, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { iota } from "@samebits/conformance";
import { compareBackends, formatTable, refitMesh, type Workload } from "@samebits/conformance/bench";
import { messageOf } from "@samebits/core";
import { type Compute, createCompute } from "samebits";
import { bunnies } from "./meshes.ts";

/** The plain JavaScript reference checks every output, and would take minutes over more. */
const MAX_BYTES = 2 ** 28;
const GROUPS = 256;

async function readInput(path: string): Promise<Uint8Array> {
  const { size } = await stat(path);
  if (size > MAX_BYTES) throw new Error(`it has ${size} bytes, and this demonstration takes up to ${MAX_BYTES}`);
  return readFile(path);
}

async function availableBackends(): Promise<Record<string, Compute>> {
  const wasm = await createCompute({ backend: "wasm" });
  console.log(`wasm    SIMD on ${wasm.info.threads} thread(s)`);
  // "auto" starts a GPU for its first resident array, and knows why if it cannot.
  const auto = await createCompute();
  await auto.alloc(Uint32Array, 1);
  const { backend, adapter, reasons } = auto.info;
  auto.dispose();
  if (backend === "wasm") {
    console.log(`webgpu  not used: ${reasons.gpu}`);
    return { wasm };
  }
  console.log(`webgpu  ${adapter?.device} (${adapter?.description})`);
  return { wasm, webgpu: await createCompute({ backend: "webgpu" }) };
}

/** Groups the file's records by their route keys. Each step's input is what the steps before it gave. */
async function routeFile(compute: Compute, file: Uint8Array): Promise<Workload[]> {
  const { keys, metrics } = await compute.blit(file);
  // Bits 16 to 23 of a key are mostly the record's bit density.
  const groups = keys.map((key) => (key >>> 16) % GROUPS);
  const { counts } = await compute.histogram(groups, { bins: GROUPS });
  const byLikeness = { indices: true, bits: [0, 24] } as const;
  const { indices } = await compute.radixSort(keys, byLikeness);
  const places = await compute.scatter(iota(keys.length), indices, { length: keys.length });

  const records = keys.length.toLocaleString("en-US");
  console.log(`blake3  ${await compute.hash(file, { encoding: "hex" })}`);
  console.log(`blit    ${records} records in ${counts.filter(Boolean).length} groups\n`);
  return [
    { operation: "hash", name: "hash the file", args: () => [file, {}] },
    { operation: "blit", name: "blit it to keys and metrics", args: () => [file, {}] },
    { operation: "histogram", name: "histogram the keys' groups", args: () => [groups, { bins: GROUPS }] },
    { operation: "scan", name: "scan to each group's start", args: () => [counts, {}] },
    { operation: "radixSort", name: "sort the keys", args: () => [keys, byLikeness] },
    { operation: "scatter", name: "scatter the metrics", args: () => [metrics, places, { length: keys.length }] },
  ];
}

// npm runs scripts in the package's folder, and leaves the caller's in INIT_CWD.
const path = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? process.execPath);
const file = await readInput(path).catch((error) => {
  console.error(`Cannot use ${path}: ${messageOf(error)}`);
  process.exit(2);
});
const backends = await availableBackends();
console.log(`file    ${basename(path)}, ${file.length.toLocaleString("en-US")} bytes`);

let stage = "";
const comparison = await compareBackends(backends, {
  workloads: [...(await routeFile(backends.wasm, file)), refitMesh("the Stanford bunny", () => bunnies(1))],
  onProgress({ label, done, total }) {
    if (label !== stage && done < total) console.error(`${label} …`);
    stage = label;
  },
});
console.log(`\n${formatTable(comparison)}`);
console.log(comparison.passed ? "Every timed output has the same bits as the reference." : "The bits do NOT agree.");
for (const compute of Object.values(backends)) compute.dispose();
process.exitCode = comparison.passed ? 0 : 1;
