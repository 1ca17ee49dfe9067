import { knownAnswers } from "@samebits/conformance/known-answers";
import { computeOn } from "@samebits/core";
import { createWebGpuRouter } from "@samebits/webgpu-backend";
import { describe, expect, onTestFinished, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { bufferWith, sharedDevice } from "../support/gpu.ts";
import { iota, OPERATIONS, randomWords, sample } from "../support/samples.ts";
import { corruptReadbacks, intercept, miscompile, watch } from "../support/tampering.ts";

/** Each makes a device faulty, and names the operations to try on it. */
const FAULTS = {
  "miscompiles every shader": [(device) => miscompile(device, () => true), OPERATIONS],
  "flips bits in what is read back": [corruptReadbacks, ["scan", "radixSort", "histogram"]],
};

describe.each(Object.keys(FAULTS))("on a device that %s", (fault) => {
  const [spoil, operations] = FAULTS[fault];

  test.each(operations)("%s rejects with DEVICE_FAULTY", async (operation) => {
    const device = await sharedDevice();
    spoil(device);
    const { on } = await sample(operation, 5000);
    expect(await codeOf(async () => on(await computeForTest({ backend: "webgpu", device })))).toBe("DEVICE_FAULTY");
  });

  test("a prepared sort is refused before it can be recorded", async () => {
    const device = await sharedDevice();
    spoil(device);
    const prepare = async () => {
      const compute = await computeForTest({ backend: "webgpu", device });
      return compute.prepare.radixSort(await compute.upload(randomWords(5000)));
    };
    expect(await codeOf(prepare)).toBe("DEVICE_FAULTY");
  });

  test("auto gives the right bits on WASM, and says why", async () => {
    const device = await sharedDevice();
    spoil(device);
    const seen = watch(device);
    const compute = await computeForTest({ device, threads: 1 });
    // Large enough that a GPU is expected to finish first.
    const keys = randomWords(2 ** 22);
    expectSameBits((await compute.radixSort(keys)).keys, keys.slice().sort());
    expect(seen.created).not.toEqual([]);
    expect(compute.info.reasons.gpu).toMatch(/wrong|faulty/i);
  });
});

test("where only wide workgroups are miscompiled, the portable kernels give the right bits", async () => {
  const device = await sharedDevice();
  const broken = miscompile(device, (code) => Number(/const THREADS\D+=\s*(\d+)/.exec(code)?.[1]) > 128);
  const compute = await computeForTest({ backend: "webgpu", device });
  for (const operation of ["reduce", "radixSort", "histogram"]) {
    const { on, expected } = await sample(operation, 20_001);
    expectSameBits(await on(compute), expected, operation);
    expect(broken.splice(0)).not.toEqual([]);
  }
});

test("each function of map is tested, even one whose made-up rows fault and whose first numbers hide the error", async () => {
  const device = await sharedDevice();
  intercept(device, "createShaderModule", (create, { code }) =>
    create({ code: code.replaceAll("countOneBits(", "countLeadingZeros(") }),
  );
  const compute = await computeForTest({ backend: "webgpu", device });
  const tables = { table: Uint32Array.of(6, 7) };
  const sound = await compute.map(Uint32Array.of(1), (x, { table }) => table.at(x).div(x), { tables });
  expectSameBits(sound, Uint32Array.of(7));
  const miscompiled = compute.map(Uint32Array.of(1), (x, { table }) => table.at(x).div(x).popcount().mul(0), {
    tables,
  });
  expect(await codeOf(miscompiled)).toBe("DEVICE_FAULTY");
});

/** A `Compute` on a device that breaks the shaders with this name. Also gives a list that collects them. */
async function withBroken(name: string) {
  const device = await sharedDevice();
  let label: string;
  const broken = miscompile(device, () => label === name);
  intercept(device, "createShaderModule", (create, module) => {
    label = module.label;
    return create(module);
  });
  return { compute: await computeForTest({ backend: "webgpu", device }), broken };
}

describe("a driver that breaks only one shader gives DEVICE_FAULTY", () => {
  const USES = {
    "gather/gather": (compute) => compute.gather(Float64Array.of(1.5, 2.5), Uint32Array.of(1, 0)),
    "radix-sort/finish": (compute) => compute.radixSort(iota(3), { segments: Uint32Array.of(0, 1, 3) }),
    // Only trees of thousands of leaves reach it.
    "bvh/refit-levels": async (compute) => (await sample("refit", 16 * 5000)).on(compute),
    "histogram/place-edges": (compute) => compute.histogram(iota(3), { edges: iota(3) }),
    "runtime/set-count": async (compute) => compute.reduce(await compute.upload(iota(9)), { op: "max", count: 3 }),
    "runtime/track-faults": (compute) => compute.gather(iota(3), iota(3)),
    "fill/copy": async (compute) => (await compute.upload(new Uint8Array(8))).subarray(1, 3).write(Uint8Array.of(1, 2)),
  };

  test.each(Object.keys(USES))("%s", async (name) => {
    const { compute, broken } = await withBroken(name);
    expect(await codeOf(USES[name](compute))).toBe("DEVICE_FAULTY");
    expect(broken).toContain(name);
  });

  test("also for a read that does not wait for a write through it", async () => {
    const { compute } = await withBroken("fill/copy");
    const bytes = await compute.upload(new Uint8Array(8));
    const writing = codeOf(bytes.subarray(1, 3).write(Uint8Array.of(1, 2)));
    expect([await codeOf(bytes.read()), await writing]).toEqual(["DEVICE_FAULTY", "DEVICE_FAULTY"]);
  });
});

test("auto keeps resident arrays off a device that ranks keys wrongly", async () => {
  const device = await sharedDevice();
  const broken = miscompile(device, (code) => code.includes("BY_ATOMICS"));
  const compute = await computeForTest({ device, threads: 1 });
  await compute.upload(iota(3));
  expect(broken).not.toEqual([]);
  expect(compute.info).toMatchObject({ backend: "wasm", reasons: { gpu: expect.stringMatching(/radixSort/) } });
});

test("a device whose atomics keep needing repair goes over to masks", async () => {
  const device = await sharedDevice();
  // Atomics are tried only where 32 invocations may run in step.
  Object.defineProperty(device, "adapterInfo", { value: { subgroupMaxSize: 32 } });
  intercept(device, "createShaderModule", (create, { label, code }) =>
    create({ label, code: code.replace("ALWAYS_REPAIR = false", "ALWAYS_REPAIR = true") }),
  );
  const router = await createWebGpuRouter({ knownAnswers, device });
  const compute = computeOn(router);
  onTestFinished(() => compute.dispose());
  expect(router.engine.tuning.sort.ranking).toBe("checked");
  const keys = randomWords(70_000);
  expectSameBits((await compute.radixSort(keys)).keys, keys.slice().sort());
  expect(router.engine.tuning).toMatchObject({ portable: false, sort: { ranking: "bitmask" } });
});

test("running out of memory during a test is not held against the device", async () => {
  const device = await sharedDevice();
  const compute = await computeForTest({ backend: "webgpu", device });
  const values = await compute.upload(iota(5));
  const out = await compute.alloc(Uint32Array, 1);
  let isFull = true;
  const filters = [];
  intercept(device, "pushErrorScope", (push, filter) => filters.push(filter) && push(filter));
  intercept(device, "popErrorScope", (pop) => {
    const fails = filters.pop() === "out-of-memory" && isFull;
    return pop().then((error) => (fails ? { message: "no room" } : error));
  });
  expect(await codeOf(compute.reduce(values, { op: "max", out }))).toBe("OUT_OF_MEMORY");
  isFull = false;
  expectSameBits(await (await compute.reduce(values, { op: "max", out })).read(), Uint32Array.of(4));
});

test.each([3, 5000])("a sound device is not refused for arrays of %i that touch in one odd buffer", async (length) => {
  const device = await sharedDevice();
  const compute = await computeForTest({ backend: "webgpu", device });
  const words = randomWords(4 * length + 1);
  const all = compute.wrap({ buffer: bufferWith(device, words) }, Uint32Array);
  const [keys, values, ...outs] = [0, 1, 2, 3].map((i) => all.subarray(i * length, (i + 1) * length));
  await compute.radixSort(keys, { values, out: { keys: outs[0], values: outs[1] } });
  expectSameBits(await outs[0].read(), words.slice(0, length).sort());
});
