// Dawn makes an index past a binding harmless, but WGSL lets a device trap on it. So here every index is checked.
import { runConformance } from "samebits/conformance";
import { expect, test } from "vitest";
import { THOROUGH } from "../../../test/conformance/gpu-runs.ts";
import { computeForTest } from "../../../test/support/backends.ts";
import { expectPassed } from "../../../test/support/expect.ts";
import { bufferWith, readWords, requestDevice } from "../../../test/support/gpu.ts";
import { intercept, onEachPass } from "../../../test/support/tampering.ts";

const MOST_SHADERS = 1024;
const COMPUTE_STAGE = 4;

/** Makes each index into a storage binding pass through a check that sets word `id` of group 2 if it is too high. */
function withChecks(code, id) {
  const checked = code.replace(/\b(memory\d+)\[([^\]]+)\]/g, "$1[checked_index($2, arrayLength(&$1))]");
  return `${checked}
    @group(2) @binding(0) var<storage, read_write> strays: array<atomic<u32>>;
    fn checked_index(index: u32, length: u32) -> u32 {
      if index >= length { atomicStore(&strays[${id}], 1u); }
      return index;
    }`;
}

/** `edit` changes each shader first. `strayed` names the shaders that have used an index past a binding. */
async function checkedGpu(edit = (code) => code) {
  const device = await requestDevice({ limits: { maxStorageBuffersPerShaderStage: 9 } });
  const buffer = bufferWith(device, new Uint32Array(MOST_SHADERS));
  const layout = device.createBindGroupLayout({
    entries: [{ binding: 0, visibility: COMPUTE_STAGE, buffer: { type: "storage" } }],
  });
  const group = device.createBindGroup({ layout, entries: [{ binding: 0, resource: { buffer } }] });
  const labels = [];
  intercept(device, "createShaderModule", (create, { label, code }) =>
    create({ label, code: withChecks(edit(code), labels.push(label) - 1) }),
  );
  intercept(device, "createPipelineLayout", (create, { bindGroupLayouts }) =>
    create({ bindGroupLayouts: [...bindGroupLayouts, layout] }),
  );
  onEachPass(device, (pass) => pass.setBindGroup(2, group));
  async function strayed() {
    const strays = await readWords(device, { buffer });
    return labels.filter((_, id) => strays[id]);
  }
  return { compute: await computeForTest({ backend: "webgpu", device }), strayed };
}

test("no kernel reaches past a binding", { timeout: 900_000 }, async () => {
  const { compute, strayed } = await checkedGpu();
  expectPassed(await runConformance(compute, { tier: THOROUGH ? "standard" : "quick" }));
  expect(await strayed()).toEqual([]);
});

test("a ragged tile would, if loads were not clamped", async () => {
  const { compute, strayed } = await checkedGpu((code) => code.replaceAll("min(i, params.values_last)", "i"));
  await compute.compact(Uint32Array.of(1, 2, 3), Uint8Array.of(1, 0, 1));
  expect(await strayed()).toEqual(["compact/move"]);
});
