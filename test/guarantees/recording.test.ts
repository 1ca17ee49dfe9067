import { invoke } from "@samebits/conformance";
import { type Compute, createCompute } from "samebits";
import { referenceBackend as reference } from "samebits/conformance";
import { afterAll, beforeAll, expect, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { bufferWith, readWords, sharedDevice, submit } from "../support/gpu.ts";
import { iota, mapArrays, OPERATIONS, randomWords, sample } from "../support/samples.ts";
import { watch } from "../support/tampering.ts";

const UNCOUNTED = ["hash", "hashMany", "hashSubtree", "mergeSubtrees", "blit", "refit", "buildBvh"];

let device: GPUDevice;
let seen: ReturnType<typeof watch>;
let compute: Compute;
beforeAll(async () => {
  device = await sharedDevice();
  seen = watch(device);
  compute = await createCompute({ backend: "webgpu", device });
});
afterAll(() => compute.dispose());

test.each(OPERATIONS)(
  "recording %s creates no buffer, bind group or pipeline, and reads nothing back",
  async (operation) => {
    const { call } = await sample(operation, 20_000);
    let args = await mapArrays(call.args, (array) => compute.upload(array));
    if (operation === "refit") args = [await compute.loadBvh(args[0], args[1]), args[2]];
    if (operation === "raycast" || operation === "overlaps") args[0] = await compute.buildBvh(args[1]);
    using prepared = await invoke(compute.prepare, { operation, args });
    const counts = UNCOUNTED.includes(operation) ? [] : [0, 77, 2499, await compute.upload(Uint32Array.of(300))];

    const before = structuredClone(seen);
    submit(device, (encoder) => {
      for (const count of [undefined, ...counts]) prepared.record(encoder, { count });
    });
    expect(seen.created.slice(before.created.length)).toEqual([]);
    expect(seen.maps).toBe(before.maps);
    expect(seen.workgroups).toBeGreaterThan(before.workgroups);
  },
);

test("several recordings before one submit each keep their own count", async () => {
  const words = randomWords(70_000).map((word) => word >>> 20);
  using sum = await compute.prepare.reduce(await compute.upload(words));
  const counts = [69_999, 3, 0, 65_537];
  const totals = bufferWith(device, new Uint32Array(counts.length));
  const { buffer, byteOffset } = sum.result.gpu;
  submit(device, (encoder) => {
    for (const [i, count] of counts.entries()) {
      sum.record(encoder, { count });
      encoder.copyBufferToBuffer(buffer, byteOffset, totals, 4 * i, 4);
    }
  });
  const expected = await Promise.all(counts.map((count) => reference.reduce(words, { count })));
  expectSameBits(await readWords(device, { buffer: totals }), Uint32Array.from(expected));
});

test("a count made in a pass drives the next operation of that pass", async () => {
  const words = randomWords(20_000);
  const flags = words.map((word) => word & 1);
  using compact = await compute.prepare.compact(await compute.upload(words), await compute.upload(flags));
  using sort = await compute.prepare.radixSort(compact.result.values);
  submit(device, (encoder) => {
    const pass = encoder.beginComputePass();
    compact.record(pass);
    sort.record(pass, { count: compact.result.count });
    pass.end();
  });
  const odd = words.filter((word) => word & 1).sort();
  expectSameBits(await sort.result.keys.subarray(0, odd.length).read(), odd);
});

test("a recording passes on the faults of an operation that is recorded after it, but submitted first", async () => {
  using gather = await compute.prepare.gather(
    await compute.upload(iota(3)),
    await compute.upload(Uint32Array.of(0, 9)),
  );
  using sort = await compute.prepare.radixSort(gather.result);
  const commands = [sort, gather].map((prepared) => {
    const encoder = device.createCommandEncoder();
    prepared.record(encoder);
    return encoder.finish();
  });
  device.queue.submit(commands.reverse());
  expect(await codeOf(sort.result.keys.read())).toBe("INVALID_ARGUMENT");
  expectSameBits(await sort.status.read(), await gather.status.read());
});

test("a small sort after a large one launches a small part of its workgroups", async () => {
  using keys = await compute.alloc(Uint32Array, 2 ** 24);
  using sort = await compute.prepare.radixSort(keys);
  const [large, small] = [keys.length, 1000].map((count) => {
    const before = seen.workgroups;
    sort.record(device.createCommandEncoder(), { count });
    return seen.workgroups - before;
  });
  expect(small).toBeLessThan(large / 8);
});

test("a chain of resident calls reads nothing back", async () => {
  const words = randomWords(5000).map((word) => word >>> 20);
  const values = await compute.upload(words);
  const chain = async () => {
    using sorted = await compute.radixSort(values, { indices: true });
    using gathered = await compute.gather(values, sorted.indices);
    return compute.reduce(gathered);
  };
  // Kernels read back a known answer before their first use.
  await (await chain()).read();
  const before = seen.maps;
  const total = await chain();
  expect(seen.maps).toBe(before);
  expectSameBits(await total.read(), Uint32Array.of(await reference.reduce(words)));
});

test("on WASM, recording and GPU ranges are refused", async () => {
  const wasm = await computeForTest({ backend: "wasm" });
  const values = await wasm.upload(iota(4));
  const scan = await wasm.prepare.scan(values);
  const uses = [
    () => scan.record(device.createCommandEncoder()),
    () => values.gpu,
    () => wasm.wrap({ buffer: bufferWith(device, iota(4)) }, Uint32Array),
  ];
  for (const use of uses) expect(["UNAVAILABLE", "INVALID_ARGUMENT"], String(use)).toContain(await codeOf(use));
});

test("a recording inherits a fault that arises between record and submit", async () => {
  const keys = await compute.upload(iota(4));
  using sort = await compute.prepare.radixSort(keys);
  const encoder = device.createCommandEncoder();
  sort.record(encoder);
  await compute.gather(await compute.upload(iota(4)), await compute.upload(Uint32Array.of(0, 1, 9, 3)), { out: keys });
  device.queue.submit([encoder.finish()]);
  expect(await codeOf(sort.result.keys.read())).toBe("INVALID_ARGUMENT");
});
