import { Random } from "@samebits/conformance";
import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from "three";
import * as current from "three-mesh-bvh";
import * as oldest from "three-mesh-bvh-0.5";
import * as unversioned from "three-mesh-bvh-0.8";
import { describe, expect, test } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { BUNNY_TRIANGLES, bunnyGeometry, bunnyPose, VERTEX_LAYOUT } from "../support/meshes.ts";

const FORMAT = "three-mesh-bvh";

function bunny(indexed) {
  const geometry = bunnyGeometry(bunnyPose(0), 0);
  if (indexed) return { geometry, given: { positions: bunnyPose(0), indices: BUNNY_TRIANGLES, ...VERTEX_LAYOUT } };
  const flat = geometry.toNonIndexed();
  return { geometry: flat, given: { positions: flat.getAttribute("position").array } };
}

/** The oracle is three.js's own loop over all triangles, on the geometry as it was before the tree touched it. */
function expectTracesLikeALoop(tree, original, keepsNumbers = true) {
  const mesh = new Mesh(original, new MeshBasicMaterial({ side: DoubleSide }));
  const random = new Random(1);
  const point = (size) => new Vector3(...[0, 5, 0].map((centre) => centre + size * (random.fraction() - 0.5)));
  let hits = 0;
  for (let i = 0; i < 60; i++) {
    const origin = point(30);
    const caster = new Raycaster(origin, point(10).sub(origin).normalize());
    const expected = caster.intersectObject(mesh);
    const first = tree.raycastFirst(caster.ray, DoubleSide);
    expect(tree.raycast(caster.ray, DoubleSide)).toHaveLength(expected.length);
    expect(first?.distance ?? -1).toBeCloseTo(expected[0]?.distance ?? -1, 9);
    if (keepsNumbers) expect(first?.faceIndex).toBe(expected[0]?.faceIndex);
    hits += Number(expected.length > 0);
  }
  expect(hits).toBeGreaterThan(10);
}

onWasm((compute) => {
  describe.each([true, false])("indexed: %s", (indexed) => {
    test.each([
      ["current", current, undefined],
      ["current", current, { indirect: false }],
      ["0.8", unversioned, { version: 0 }],
      ["0.5", oldest, { version: 0, indirect: false }],
    ])("release %s traces a serialized tree", async (_, { MeshBVH }, options) => {
      const { geometry, given } = bunny(indexed);
      using bvh = await compute().buildBvh(given);
      const tree = MeshBVH.deserialize(await bvh.serialize(FORMAT, options), geometry);
      expectTracesLikeALoop(tree, bunny(indexed).geometry, options?.indirect !== false && _ === "current");
    });
  });

  test.each([true, false])("triangles past the count are kept but not traced, indirect: %s", async (indirect) => {
    const { geometry, given } = bunny(true);
    using bvh = await compute().buildBvh(given, { count: 3000 });
    const serialized = await bvh.serialize(FORMAT, { indirect });
    expect([...serialized.index.subarray(9000)]).toEqual([...BUNNY_TRIANGLES.subarray(9000)]);
    const original = bunny(true).geometry;
    original.setDrawRange(0, 9000);
    expectTracesLikeALoop(current.MeshBVH.deserialize(serialized, geometry), original, indirect);
  });

  test.each([0, 1])("a tree of %i triangles is one leaf", async (count) => {
    const positions = Float32Array.of(-1, -1, 2, 1, -1, 2, 0, 1, 2);
    using bvh = await compute().buildBvh({ positions }, { count });
    const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
    const tree = current.MeshBVH.deserialize(await bvh.serialize(FORMAT), geometry);
    expect(tree.raycast(new Raycaster(new Vector3(), new Vector3(0, 0, 1)).ray, DoubleSide)).toHaveLength(count);
  });

  test("the index is the one at the time of the build, and the result is the caller's own", async () => {
    const indices = BUNNY_TRIANGLES.slice();
    using bvh = await compute().buildBvh({ ...bunny(true).given, indices });
    indices.fill(0);
    (await bvh.serialize(FORMAT)).index.fill(0);
    expectSameBits((await bvh.serialize(FORMAT)).index, BUNNY_TRIANGLES);
  });

  test.each([{}, { indirect: true }])("a loaded tree with three roots comes back as it was: %j", async (options) => {
    const theirs = current.MeshBVH.serialize(new current.MeshBVH(bunnyGeometry(bunnyPose(0), 3), options));
    using bvh = await compute().loadBvh(theirs, FORMAT);
    const ours = await bvh.serialize(FORMAT);
    const plain = (tree) => ({
      ...tree,
      index: [...tree.index],
      roots: tree.roots.map((root) => new Uint32Array(root)),
    });
    expect(plain(ours)).toEqual(plain(theirs));
    expect(await codeOf(bvh.serialize(FORMAT, { version: 0 }))).toBe("INVALID_ARGUMENT");
  });

  test("refusals", async () => {
    using boxes = await compute().buildBvh({ boxes: new Float32Array(6) });
    const triangle = await compute().buildBvh({ positions: new Float32Array(9) });
    const calls = [boxes.serialize(FORMAT), triangle.serialize("gltf"), triangle.serialize(FORMAT, { version: 2 })];
    for (const code of await Promise.all(calls.map(codeOf))) expect(code).toBe("INVALID_ARGUMENT");
    triangle.dispose();
    expect(await codeOf(triangle.serialize(FORMAT))).toBe("DISPOSED");
  });
});

onEachBackend((compute) => {
  test("loadBvh takes a serialized tree back, and refits it as three-mesh-bvh does", async () => {
    using built = await compute().buildBvh(bunny(true).given);
    const serialized = await built.serialize(FORMAT);
    using loaded = await compute().loadBvh(serialized, FORMAT);
    const positions = bunnyPose(0.7);
    await compute().refit(loaded, { positions, ...VERTEX_LAYOUT });
    const theirs = current.MeshBVH.deserialize(serialized, bunnyGeometry(positions, 0));
    theirs.refit();
    const numbers = ({ roots }) => Array.from(new Float32Array(roots[0]), (x) => x + 0);
    expect(numbers(await loaded.serialize(FORMAT))).toEqual(numbers(current.MeshBVH.serialize(theirs)));
  });

  test("a tree that a faulty refit has written is not serialized until a sound one mends it", async () => {
    const { given } = bunny(true);
    using bvh = await compute().buildBvh(given);
    using positions = await compute().upload(given.positions);
    using indices = await compute().upload(BUNNY_TRIANGLES.with(5, 0xffff));
    await compute().refit(bvh, { ...given, positions, indices });
    expect(await codeOf(bvh.serialize(FORMAT))).toBe("INVALID_ARGUMENT");
    await compute().refit(bvh, given);
    expect(await codeOf(bvh.serialize(FORMAT))).toBe("no error");
  });

  test("serializing takes its turn among the calls on a tree", async () => {
    const { given } = bunny(true);
    const bvh = await compute().buildBvh(given);
    const before = await bvh.serialize(FORMAT);
    const calls = [
      bvh.serialize(FORMAT),
      compute().refit(bvh, { ...given, positions: bunnyPose(1) }),
      bvh.serialize(FORMAT),
    ];
    bvh.dispose();
    const [first, , second] = await Promise.all(calls);
    expectSameBits(new Uint32Array(first.roots[0]), new Uint32Array(before.roots[0]));
    expect(new Uint32Array(second.roots[0], 0, 6)).not.toEqual(new Uint32Array(before.roots[0], 0, 6));
  });
});
