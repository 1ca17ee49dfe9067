import { Random } from "@samebits/conformance";
import { referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";
import { expectSameBits } from "../support/expect.ts";

const LEAF = 0xffffffff;

function depthOf(childrenOf, node = 0) {
  return Math.max(0, ...childrenOf(node).map((child) => 1 + depthOf(childrenOf, child)));
}

/** Each triangle is a point. */
const points = (count, coordinate) => ({
  positions: new Float32Array(9 * count).map((_, i) => coordinate(Math.floor(i / 9), i % 3)),
});

/** Ten so near that only Morton codes tell them apart, and three that the samples include. */
const STRAYS = [...Array.from({ length: 10 }, (_, i) => 2 ** (-13 - i)), 2 ** -8, 2 ** -2, 16];

/** Equal points, whose tree is balanced; and then the same with strays along each axis, each a level higher. */
const DEEP = [
  points(2 ** 17, () => 1),
  points(2 ** 17, (i, axis) => (i % 3 === axis ? 1 + (STRAYS[Math.floor(i / 3)] ?? 0) : 1)),
];

const SPARSE = 20_000;

/** Boxes that each meet one or two others, given the least corner and the sides of those in a unit cube. */
function sparseScene(axes, boxFrom) {
  const random = new Random(1);
  const side = 0.5 / SPARSE ** (1 / axes);
  const boxes = new Float32Array(6 * SPARSE);
  for (let i = 0; i < SPARSE; i++) {
    const low = [0, 1, 2].map(() => random.fraction() - 0.5);
    boxes.set(boxFrom([...low, ...low.map((x) => x + side)], i), 6 * i);
  }
  return boxes;
}
const nested = (sizeOf) => sparseScene(3, (box, i) => box.map((x) => x * sizeOf(i)));
const onMap = (heights) =>
  sparseScene(2, (box) => box.map((x, side) => (side % 3 < 2 ? 50 + x / 5 : heights(box[2] + 0.5)[Number(side > 2)])));

const UNEVEN_SCENES = {
  "a scene inside one a billion times larger": () => nested((i) => (i % 2 ? 1 : 1e9)),
  "a few boxes a billion times further": () => nested((i) => (i % 5 ? 1 : 1e9)),
  "three vastly different scales": () => nested((i) => [1e-30, 1, 1e30][i % 3]),
  "every scale up to 2^40": () => nested((i) => 2 ** ((40 * i) / SPARSE)),
  "buildings in degrees and metres": () => onMap((fraction) => [0, 100 * fraction]),
  "a flat world of endless height": () => onMap(() => [-Infinity, Infinity]),
  "a flat world as high as the greatest float": () => onMap(() => [-3e38, 3e38]),
  "intervals on one axis": () => sparseScene(1, (box) => [box[0], 0, 0, box[3], 1e6, 1e6]),
};

/** How many nodes a search for this box tests. */
function testsFor(box, nodes, floats, node = 0) {
  const meets = [0, 1, 2].every((k) => floats[8 * node + k] <= box[3 + k] && box[k] <= floats[8 * node + 3 + k]);
  if (!meets || nodes[8 * node + 6] === LEAF) return 1;
  return 1 + testsFor(box, nodes, floats, nodes[8 * node + 6]) + testsFor(box, nodes, floats, nodes[8 * node + 7]);
}

onWasm((compute) => {
  test.each(Object.entries(UNEVEN_SCENES))("a search tests few boxes in %s", async (_, makeScene) => {
    const boxes = makeScene();
    using bvh = await compute().buildBvh({ boxes });
    const nodes = await bvh.nodes.read();
    const floats = new Float32Array(nodes.buffer);
    let tests = 0;
    for (let i = 0; i < SPARSE; i++) tests += testsFor(boxes.subarray(6 * i), nodes, floats);
    // One path down a balanced tree tests 30, and a tree that cannot tell the boxes apart thousands.
    expect(tests / SPARSE).toBeLessThan(500);
  });

  test("no tree is deeper than 64, or than 50 once serialized", async () => {
    const depths = [];
    for (const geometry of DEEP) {
      using bvh = await compute().buildBvh(geometry);
      const nodes = await bvh.nodes.read();
      depths.push(depthOf((node) => (nodes[8 * node + 6] === LEAF ? [] : [nodes[8 * node + 6], nodes[8 * node + 7]])));

      const words = new Uint32Array((await bvh.serialize("three-mesh-bvh")).roots[0]);
      let triangles = 0;
      const serializedDepth = depthOf((node) => {
        if (words[8 * node + 7] < 3) return [node + 1, node + words[8 * node + 6]];
        expect(words[8 * node + 6]).toBe(triangles);
        triangles += words[8 * node + 7] & 0xffff;
        return [];
      });
      expect(serializedDepth).toBeLessThanOrEqual(50);
      expect(triangles).toBe(2 ** 17);
    }
    expect(depths[0]).toBe(17);
    expect(depths[1]).toBeGreaterThan(50);
    expect(depths[1]).toBeLessThanOrEqual(64);
  });
});

onEachBackend((compute) => {
  test("a prepared build follows a resident count up and down, and a prepared refit follows the build", async () => {
    const random = new Random(1);
    const [first, second] = [1, 2].map(() => new Float32Array(6 * 1500).map(() => random.fraction()));
    using boxes = await compute().upload(first);
    using moved = await compute().upload(second);
    using count = await compute().alloc(Uint32Array, 1);
    using build = await compute().prepare.buildBvh({ boxes }, { count });
    using refit = await compute().prepare.refit(build.result, { boxes: moved });
    for (const primitives of [1500, 600, 1, 1025]) {
      await count.write(Uint32Array.of(primitives));
      await Promise.all([build.run(), refit.run()]);
      const expected = await reference.buildBvh({ boxes: first.subarray(0, 6 * primitives) });
      await reference.refit(expected, { boxes: second });
      expectSameBits((await build.result.nodes.read()).slice(0, 8 * (2 * primitives - 1)), await expected.nodes.read());
    }
  });
});
