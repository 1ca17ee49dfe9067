import { Random, someRays, soup } from "@samebits/conformance";
import { referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";

const [first, second] = [1, 2].map((seed) => soup(new Random(seed), 50));
const rays = someRays(new Random(3), 100);
const hitsOn = async (mesh) => reference.raycast(await reference.buildBvh(mesh), mesh, rays);

onEachBackend((compute) => {
  test("typed rays give typed results from resident geometry, in call order", async () => {
    using positions = await compute().upload(first.positions);
    using tree = await compute().buildBvh({ positions });
    const calls = [
      compute().raycast(tree, { positions }, rays),
      positions.write(second.positions),
      compute().refit(tree, { positions }),
      compute().raycast(tree, { positions }, rays),
    ];
    tree.dispose();
    const [before, , , after] = await Promise.all(calls);
    expectSameBits([before, after], [await hitsOn(first), await hitsOn(second)]);
    expect(await codeOf(compute().raycast(tree, { positions }, rays))).toBe("DISPOSED");
  });

  test("a tree that is prepared but not yet built has nothing in it", async () => {
    using positions = await compute().upload(first.positions);
    using build = await compute().prepare.buildBvh({ positions });
    const { distances } = await compute().raycast(build.result, first, rays);
    expect(new Set(distances)).toEqual(new Set([Infinity]));
  });
});

onWasm((compute) => {
  // WASM keeps a second form of a tree that has had many rays.
  test("rays see every change to a tree: a rebuild, and boxes that you write", async () => {
    using positions = await compute().upload(first.positions);
    using build = await compute().prepare.buildBvh({ positions });
    const tree = build.result;
    for (const mesh of [first, second]) {
      await positions.write(mesh.positions);
      await build.run();
      expectSameBits(await compute().raycast(tree, mesh, rays), await hitsOn(mesh));
    }
    const fitted = await tree.nodes.read();
    await compute().refit(tree, first);
    expectSameBits(await compute().raycast(tree, first, rays), await hitsOn(first));
    await tree.nodes.write(fitted);
    expectSameBits(await compute().raycast(tree, second, rays), await hitsOn(second));
  });

  test("a few rays at a time give what all at once do", async () => {
    const mesh = soup(new Random(1), 5000);
    using tree = await compute().buildBvh(mesh);
    const singly = [];
    for (let at = 0; at < rays.length; at += 8)
      singly.push(await compute().raycast(tree, mesh, rays.subarray(at, at + 8)));
    const { primitives } = await compute().raycast(tree, mesh, someRays(new Random(3), 5000));
    expect(singly.map((hit) => hit.primitives[0])).toEqual([...primitives.subarray(0, singly.length)]);
  });

  test("a query on a tree whose links you have overwritten follows the tree as it was built", async () => {
    using tree = await compute().buildBvh(first);
    await tree.nodes.write((await tree.nodes.read()).map((word, i) => (i % 8 < 6 ? word : 0)));
    expectSameBits(await compute().raycast(tree, first, rays), await hitsOn(first));
  });

  test("the faults of a tree reach its queries", async () => {
    using indices = await compute().upload(Uint32Array.of(0, 1, 999));
    using positions = await compute().upload(first.positions);
    using tree = await compute().buildBvh({ positions, indices });
    await expect(compute().raycast(tree, { positions, indices }, rays)).rejects.toThrow(
      "geometry.indices[2] is a vertex",
    );
  });

  test("too many pairs is a refusal that names the limit, and a resident call must give one", async () => {
    const geometry = { boxes: new Float32Array(6 * 100_000) };
    using tree = await compute().buildBvh(geometry);
    await expect(compute().overlaps(tree, geometry)).rejects.toThrow(
      "more pairs overlap than maxPairs, which is 18377216",
    );
    using boxes = await compute().upload(geometry.boxes);
    await expect(compute().overlaps(tree, { boxes })).rejects.toThrow("maxPairs: got undefined");
    await expect(compute().overlaps({}, geometry)).rejects.toThrow("bvh: got");
  });
});
