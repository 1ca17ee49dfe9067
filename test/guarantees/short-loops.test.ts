// Some drivers silently end an invocation's loops after a number of turns. lavapipe's is 65,535; these are far fewer.
import { Random, someRays, soup } from "@samebits/conformance";
import { referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { computeForTest } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { sharedDevice } from "../support/gpu.ts";
import { intercept } from "../support/tampering.ts";

const TURNS = 600;

async function gpuWithShortWalks() {
  const device = await sharedDevice();
  intercept(device, "createShaderModule", (create, { label, code }) => {
    if (label !== "queries/walk") return create({ label, code });
    const limited = code.replace(/\bwhile\b([^{]+)\{/g, "while has_turns() && ($1) {");
    return create({
      label,
      code: `${limited} var<private> turns = 0; fn has_turns() -> bool { turns++; return turns < ${TURNS}; }`,
    });
  });
  return computeForTest({ backend: "webgpu", device });
}

/** Every ray or box that meets one of these triangles meets them all. */
function pile(triangles) {
  const { positions } = soup(new Random(1), 1);
  return { positions: Float32Array.from({ length: 9 * triangles }, (_, i) => positions[i % 9]) };
}

function raysAt({ positions }, count) {
  const centre = [0, 1, 2].map((axis) => (positions[axis] + positions[3 + axis] + positions[6 + axis]) / 3);
  const ray = [centre[0] - 1, centre[1] - 2, centre[2] - 3, 0, 1, 2, 3, Infinity];
  return Float32Array.from({ length: 8 * count }, (_, i) => ray[i % 8]);
}

test("a query that is cut short is finished by a whole workgroup", async () => {
  const compute = await gpuWithShortWalks();
  const mesh = pile(2 * TURNS);
  const rays = Float32Array.of(...raysAt(mesh, 3), ...someRays(new Random(2), 20));
  const boxes = Float32Array.of(...Array(3).fill(-Infinity), ...Array(3).fill(Infinity));
  const answers = async (backend) => {
    const tree = await backend.buildBvh(mesh);
    return [await backend.raycast(tree, mesh, rays), await backend.overlaps(tree, mesh, { boxes })];
  };
  const expected = await answers(reference);
  expect([expected[0].primitives[0], expected[1].count]).toEqual([0, 2 * TURNS]);
  expectSameBits(await answers(compute), expected);
});

test("one whose workgroup is cut short too is refused", async () => {
  const compute = await gpuWithShortWalks();
  const mesh = pile(128 * TURNS);
  using tree = await compute.buildBvh(mesh);
  expect(await codeOf(compute.raycast(tree, mesh, raysAt(mesh, 1)))).toBe("DEVICE_FAULTY");
});
