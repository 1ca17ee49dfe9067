// Cycles, shared children and odd geometry are conformance cases. These are the trees too large or too odd for that.
import { referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { sample } from "../support/samples.ts";

const LEAF = 0xffffffff;
const DEPTH = 1_000_000;

/** Inner node 2k has leaf 2k + 1, whose box is the point (k, k, k), and then the rest of the chain. */
function chain(depth = DEPTH) {
  const nodes = new Uint32Array(8 * (2 * depth + 1));
  const floats = new Float32Array(nodes.buffer);
  for (let node = 0; node <= 2 * depth; node++) {
    const leaf = node % 2 === 1 || node === 2 * depth;
    nodes[8 * node + 6] = leaf ? LEAF : node + 1;
    nodes[8 * node + 7] = leaf ? 0 : node + 2;
    if (leaf) floats.fill(node >> 1, 8 * node, 8 * node + 6);
  }
  return nodes;
}

onEachBackend((compute, backend) => {
  // A software GPU is slow, and this many leaves reach all of its kernels.
  const depth = backend === "wasm" ? DEPTH : 50_000;

  test(`a chain ${depth} deep is refitted`, async () => {
    const expected = chain(depth);
    using bvh = await compute().loadBvh(expected);
    const floats = new Float32Array(expected.buffer);
    for (let k = 0; k < depth; k++) floats.fill(k, 16 * k, 16 * k + 3).fill(depth, 16 * k + 3, 16 * k + 6);
    await compute().refit(bvh);
    expectSameBits(await bvh.nodes.read(), expected);
  });

  test("a cycle a million deep is refused", async () => {
    const nodes = chain();
    nodes[16 * (DEPTH - 1) + 7] = 0;
    expect(await codeOf(compute().loadBvh(nodes))).toBe("INVALID_ARGUMENT");
  });

  test("links overwritten after loading change neither the boxes nor themselves", async () => {
    const { call, expected } = await sample("refit", 5000);
    const [words, layout, geometry] = call.args;
    using bvh = await compute().loadBvh(words, layout);
    const withCycles = (nodes) => nodes.map((word, i) => (i % 8 < 6 ? word : 0));
    await bvh.nodes.write(withCycles(words));
    await compute().refit(bvh, geometry);
    expectSameBits(await bvh.nodes.read(), withCycles(expected.nodes));
  });

  test("a built tree passes the checks of loadBvh, and is refitted like a loaded one", async () => {
    const [first, second] = await Promise.all(
      [1, 2].map(async (seed) => (await sample("buildBvh", 50_000, seed)).call.args[0]),
    );
    using built = await compute().buildBvh(first);
    const loaded = await reference.loadBvh(await built.nodes.read());
    await Promise.all([compute().refit(built, second), reference.refit(loaded, second)]);
    expectSameBits(await built.nodes.read(), await loaded.nodes.read());
  });

  test("detached roots are refused", async () => {
    const roots = Uint32Array.of(0);
    const tree = { roots: [roots.buffer] };
    structuredClone(roots.buffer, { transfer: [roots.buffer] });
    expect(await codeOf(compute().loadBvh(Uint32Array.of(0, 0, 0, 0, 0, 0, LEAF, 0), { roots }))).toBe(
      "INVALID_ARGUMENT",
    );
    expect(await codeOf(compute().loadBvh(tree, "three-mesh-bvh"))).toBe("INVALID_ARGUMENT");
  });

  const leaf = (first, count) => [0, 0, 0, 0, 0, 0, first, 0xffff0000 + count];
  const inner = (distance) => [0, 0, 0, 0, 0, 0, distance, 0];
  const serialized = (...nodes) => ({ roots: [Uint32Array.from(nodes.flat()).buffer], index: Uint16Array.of(0, 1, 2) });
  test.each([
    ["a node that is its own right child", serialized(inner(0), leaf(0, 1), leaf(0, 1))],
    ["a shared child", serialized(inner(1), leaf(0, 1), leaf(0, 1))],
    ["a child past the end", serialized(inner(3), leaf(0, 1), leaf(0, 1))],
    ["a truncated root", { ...serialized(), roots: [new ArrayBuffer(30)] }],
    ["a link to part of a node", serialized(inner(17), leaf(0, 1), leaf(0, 1))],
    ["a negative index", { ...serialized(leaf(0, 1)), index: Int32Array.of(0, -1, 2) }],
    ["triangles past the index", serialized(leaf(0, 2))],
    ["triangles past the indirect buffer", { ...serialized(leaf(1, 1)), indirectBuffer: Uint16Array.of(0) }],
    ["an indirect triangle past the index", { ...serialized(leaf(0, 1)), indirectBuffer: Uint16Array.of(1) }],
  ])("a tree of three-mesh-bvh with %s is refused", async (_, tree) => {
    const refit = async (tree) => {
      using bvh = await compute().loadBvh(tree, "three-mesh-bvh");
      await compute().refit(bvh, { positions: new Float32Array(9) });
      await bvh.nodes.read();
    };
    expect(await codeOf(refit(serialized(inner(2), leaf(0, 1), leaf(0, 1))))).toBe("no error");
    expect(await codeOf(refit(tree))).toBe("INVALID_ARGUMENT");
  });
});
