import { describe, expect, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { sharedDevice } from "../support/gpu.ts";
import { OPERATIONS, randomWords, sample } from "../support/samples.ts";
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
