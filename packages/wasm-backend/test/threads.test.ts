import { type Backend, firstDifference, referenceBackend } from "@samebits/conformance";
import type { DeviceArray, TypedArray, WasmCompute } from "@samebits/core";
import { expect, test } from "vitest";
import { computeFor, floats, words } from "./support.ts";

// Long enough for every loop to be shared and every sort to be partitioned, and a multiple of no tile.
const LENGTH = 600_011;
const random = words(LENGTH);
const skewed = words(LENGTH, (source) => source.word() >>> (source.below(8) > 0 ? 20 : 0));
const depths = floats(LENGTH, (source) => 100 * source.fraction() - 1);
const cancelling = floats(LENGTH, (source, i) => (i === 300_000 ? 1e-30 : (source.fraction() - 0.5) * 1e8));
const segments = Uint32Array.of(...words(2000, (_, i) => 50 * i), 100_000, 400_000, LENGTH);
const SLOTS = 2_200_001;
const slots = words(LENGTH, (source) => (source.below(16) > 0 ? source.below(SLOTS) & ~2 : 0xffffffff));

type Call = [operation: keyof Backend, arrays: TypedArray[], options?: Record<string, unknown>];

const CALLS: Record<string, Call> = {
  hash: ["hash", [random], { length: 70 }],
  hashMany: ["hashMany", [new Uint8Array(random.buffer)], { offsets: words(1500, (_, i) => i * i) }],
  blit: ["blit", [random], { recordWords: 37, strideWords: 50 }],
  "histogram by bins": ["histogram", [skewed], { bins: 3000 }],
  "histogram by edges": ["histogram", [depths], { edges: Float32Array.of(0, 1, 10, 50) }],
  "integer scan": ["scan", [random], { overflow: "wrap" }],
  "maximum scan": ["scan", [depths], { op: "max", inclusive: true }],
  "float scan that turns wide": ["scan", [cancelling]],
  "segmented reduction": ["reduce", [depths], { segments }],
  "sort of depths": ["radixSort", [depths], { indices: true, order: "descending" }],
  "sort with a bucket to partition again": ["radixSort", [skewed], { values: random, indices: true }],
  "sort of some bits": ["radixSort", [random], { bits: [3, 9] }],
  "sort of no bits": ["radixSort", [new BigUint64Array(random.buffer, 0, 300_000)], { bits: [9, 9] }],
  "sort of long and short segments": ["radixSort", [random], { segments, indices: true }],
  "sort of 64-bit keys": ["radixSort", [new BigInt64Array(skewed.buffer, 0, 300_000)], { indices: true }],
  countingSort: ["countingSort", [words(LENGTH, (source) => source.below(70_000))], { bins: 70_000 }],
  "scatter of the first": ["scatter", [random, slots], { length: SLOTS, combine: "first" }],
  "scatter of the least": ["scatter", [depths, slots], { length: SLOTS, combine: "min" }],
  "scatter of sums into an array": [
    "scatter",
    [random, slots],
    { into: words(SLOTS), combine: "sum", overflow: "wrap" },
  ],
  "compaction of wide rows": ["compact", [random.subarray(0, 900), words(300, () => 1)], { width: 3 }],
  gather: ["gather", [words(SLOTS), slots]],
};

function call(backend: object, [operation, arrays, options]: [string, unknown[], unknown?]): Promise<unknown> {
  return (backend as Record<string, (...args: unknown[]) => Promise<unknown>>)[operation](...arrays, options);
}

/** Resident calls reach the workers even where calls on typed arrays would not. */
async function callResident(compute: WasmCompute, [operation, arrays, options = {}]: Call): Promise<unknown> {
  const resident = { ...options };
  for (const name of ["values", "into"]) resident[name] &&= await compute.upload(options[name] as TypedArray);
  const uploaded = await Promise.all(arrays.map((array) => compute.upload(array)));
  const result = (await call(compute, [operation, uploaded, resident])) as DeviceArray | Record<string, DeviceArray>;
  if ("read" in result) return (result as DeviceArray).read();
  const fields: Record<string, unknown> = {};
  for (const [name, array] of Object.entries(result)) {
    const elements = await array.read();
    fields[name] = ["total", "outside", "count"].includes(name) ? elements[0] : elements;
  }
  return fields;
}

async function buildTree(backend: Pick<Backend, "buildBvh">): Promise<Uint32Array> {
  return (await backend.buildBvh({ positions: depths.subarray(0, 9 * 30_001) })).nodes.read();
}

const expected = new Map<string, Promise<unknown>>();
function reference(name: string, compute: () => Promise<unknown>): Promise<unknown> {
  expected.set(name, expected.get(name) ?? compute());
  return expected.get(name) as Promise<unknown>;
}

test.each([1, 2, 3, 16])("%i threads give the reference's bits, with every call pending at once", async (threads) => {
  const compute = await computeFor({ threads });
  const calls = Object.entries(CALLS);
  const typed = calls.map(([, each]) => call(compute, each));
  const resident = calls.map(([, each]) => callResident(compute, each));
  const meanwhile = compute.sync.radixSort(random).keys;
  for (const [index, [name, each]] of calls.entries()) {
    const wanted = await reference(name, () => call(referenceBackend, each));
    expect(firstDifference(wanted, await typed[index], name)).toBeUndefined();
    expect(firstDifference(wanted, await resident[index], `resident ${name}`)).toBeUndefined();
  }
  expect(firstDifference(random.toSorted(), meanwhile)).toBeUndefined();
  const tree = await reference("tree", () => buildTree(referenceBackend));
  expect(firstDifference(tree, await buildTree(compute))).toBeUndefined();
  expect(compute.info.threads).toBe(threads);
});

test.each([1, 3])("%i threads resume a sort's long tiles, and hash long messages apart", async (threads) => {
  const compute = await computeFor({ threads });
  const keys = words(1_300_003);
  expect(firstDifference(keys.toSorted(), (await compute.radixSort(keys)).keys)).toBeUndefined();

  const bytes = new Uint8Array(keys.buffer);
  const offsets = Uint32Array.of(3, 2000, 2000 + 2 ** 21, 2001 + 2 ** 22, 2001 + 2 ** 22, bytes.length);
  const digests = await (await compute.hashMany(await compute.upload(bytes), { offsets })).read();
  for (let i = 0; i < 5; i++) {
    expect(digests.slice(32 * i, 32 * i + 32)).toEqual(compute.sync.hash(bytes.subarray(offsets[i], offsets[i + 1])));
  }
});

test("every kernel works near the top of a 4 GiB memory", async () => {
  const compute = await computeFor({ threads: 4 }, { reserve: 2 ** 32 - 300 * 2 ** 20 });
  for (const [name, each] of Object.entries(CALLS)) {
    const wanted = await reference(name, () => call(referenceBackend, each));
    expect(firstDifference(wanted, await callResident(compute, each), name)).toBeUndefined();
  }
  const tree = await reference("tree", () => buildTree(referenceBackend));
  expect(firstDifference(tree, await buildTree(compute))).toBeUndefined();
});
