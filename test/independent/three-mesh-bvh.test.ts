import { referenceBackend } from "samebits/conformance";
import * as current from "three-mesh-bvh";
import * as oldest from "three-mesh-bvh-0.5";
import * as unversioned from "three-mesh-bvh-0.8";
import { describe, expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { bunnyGeometry, bunnyPose, VERTEX_LAYOUT } from "../support/meshes.ts";

const TREES = [
  { name: "one root", groups: 1, options: {} },
  { name: "three roots", groups: 3, options: {} },
  { name: "three roots in indirect mode", groups: 3, options: { indirect: true } },
  { name: "leaves of hundreds of triangles", groups: 1, options: { maxDepth: 3, verbose: false } },
];
/** Before 0.9.4 its links had another meaning. */
const RELEASES = { "0.5": oldest, "0.8": unversioned, current };

/** Boxes as numbers in which −0 equals +0, as under ===; links as words. */
const comparable = (buffer) =>
  Array.from(new Float32Array(buffer), (x, i) => (i % 8 < 6 ? x + 0 : new Uint32Array(buffer)[i]));

async function expectSameRefit(backend, { MeshBVH }, { groups, options }, change = (tree) => tree) {
  const positions = bunnyPose(0);
  const theirs = new MeshBVH(bunnyGeometry(positions, groups), options);
  const before = MeshBVH.serialize(theirs);
  const ours = await backend.loadBvh(change(before), "three-mesh-bvh");

  positions.set(bunnyPose(0.7));
  theirs.refit();
  await backend.refit(ours, { positions, ...VERTEX_LAYOUT });

  const expected = MeshBVH.serialize(theirs).roots.map(comparable);
  expect(expected).not.toEqual(before.roots.map(comparable));
  expect(await Promise.all(ours.roots.map(async (root) => comparable((await root.read()).buffer)))).toEqual(expected);
  ours.dispose();
}

function refitTests(backend) {
  describe.each(Object.entries(RELEASES))("with release %s", (_, release) => {
    test.each(TREES)("refit equals the library's own for $name", (tree) => expectSameRefit(backend(), release, tree));
  });

  test("an index may be an Int32Array", () =>
    expectSameRefit(backend(), current, TREES[0], (tree) => ({ ...tree, index: Int32Array.from(tree.index) })));
}

describe("the reference", () => refitTests(() => referenceBackend));
onEachBackend(refitTests);
