// The queries against other libraries, and against what must hold for any mesh.
import { closedMesh, pointIn, pointOnSeam, Random, raysOf, shapedTree, towards } from "@samebits/conformance";
import boxIntersect from "box-intersect";
import { DoubleSide, Ray, Vector3 } from "three";
import { CENTER, MeshBVH, SAH } from "three-mesh-bvh";
import { expect, test } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";
import { expectSameBits } from "../support/expect.ts";
import { BUNNY_TRIANGLES, bunnyGeometry, bunnyPose, VERTEX_LAYOUT } from "../support/meshes.ts";

const MISS = 0xffffffff;
const vertices = { positions: bunnyPose(0.3), ...VERTEX_LAYOUT };
const bunny = { ...vertices, indices: BUNNY_TRIANGLES };

/** Half of them are aimed at an edge or a vertex, where triangles tie. */
function raysAtBunny(count, atSeams) {
  const random = new Random(1);
  const points = { positions: bunny.positions.filter((_, i) => i % 8 >= 2 && i % 8 < 5), indices: BUNNY_TRIANGLES };
  const anywhere = () => pointIn(random, 10).map((x, axis) => x + (axis === 1 ? 5 : 0));
  return raysOf(count, (i) =>
    towards(pointIn(random, 30), atSeams && i % 2 ? pointOnSeam(random, points) : anywhere()),
  );
}

onEachBackend((compute) => {
  test("different trees over one mesh give the same hits and pairs", async () => {
    const rays = raysAtBunny(500, true);
    const answers = async (tree, geometry) => ({
      ...(await compute().raycast(tree, geometry, rays)),
      ...(await compute().overlaps(tree, geometry)),
    });
    using built = await compute().buildBvh(bunny);
    const expected = await answers(built, bunny);
    expect(expected.count).toBeGreaterThan(BUNNY_TRIANGLES.length);

    const theirs = (groups, options) =>
      MeshBVH.serialize(new MeshBVH(bunnyGeometry(vertices.positions, groups), { indirect: true, ...options }));
    // These are not refitted, so their boxes are as three-mesh-bvh pads them.
    const serializedTrees = [
      theirs(1, { strategy: SAH }),
      theirs(3, { strategy: CENTER }),
      await built.serialize("three-mesh-bvh"),
    ];
    for (const serialized of serializedTrees) {
      using loaded = await compute().loadBvh(serialized, "three-mesh-bvh");
      expectSameBits(await answers(loaded, vertices), expected);
    }
    using shuffled = await compute().loadBvh(shapedTree(new Random(1), BUNNY_TRIANGLES.length / 3, "random").nodes);
    await compute().refit(shuffled, bunny);
    expectSameBits(await answers(shuffled, bunny), expected);
  });
});

// Conformance holds every backend to the same bits, so these need only one.
onWasm((compute) => {
  test.each([
    [1, 0, 0.05],
    [1, 0, 0],
    [1, 1e5, 0.05],
    [1e-14, 0, 0.05],
    [1e15, 0, 0.05],
  ])("no ray leaks from a closed mesh, scaled by %s and moved by %s", async (scale, shift, bumps) => {
    const random = new Random(1);
    const mesh = closedMesh(random, 12, bumps);
    mesh.positions = mesh.positions.map((x) => scale * x + shift);
    // Some start very near a flat wall, from where its triangles' far corners round coarsely.
    const inside = (i) => pointIn(random, 98).map((x, axis) => (bumps === 0 && axis === i % 4 ? 49.9999 : x));
    const rays = raysOf(30_000, (i) =>
      towards(
        inside(i).map((x) => scale * x + shift),
        pointOnSeam(random, mesh),
      ),
    );
    using tree = await compute().buildBvh(mesh);
    expect((await compute().raycast(tree, mesh, rays)).primitives.indexOf(MISS)).toBe(-1);
    expect((await compute().raycast(tree, mesh, rays, { any: true })).hits.indexOf(0)).toBe(-1);
  });

  test("hits are those of three-mesh-bvh", async () => {
    const rays = raysAtBunny(2000, false);
    using tree = await compute().buildBvh(bunny);
    const { primitives, distances, uv } = await compute().raycast(tree, bunny, rays);
    const theirs = new MeshBVH(bunnyGeometry(vertices.positions, 1), { indirect: true });
    expect(primitives.filter((primitive) => primitive !== MISS).length).toBeGreaterThan(500);
    for (const [i, primitive] of primitives.entries()) {
      const direction = new Vector3().fromArray(rays, 8 * i + 4);
      const hit = theirs.raycastFirst(
        new Ray(new Vector3().fromArray(rays, 8 * i), direction.clone().normalize()),
        DoubleSide,
      );
      expect(primitive).toBe(hit?.faceIndex ?? MISS);
      if (!hit) continue;
      expect(distances[i] * direction.length()).toBeCloseTo(hit.distance, 3);
      expect(uv[2 * i]).toBeCloseTo(hit.barycoord.y, 2);
      expect(uv[2 * i + 1]).toBeCloseTo(hit.barycoord.z, 2);
    }
  });

  test("pairs are those of box-intersect", async () => {
    const random = new Random(1);
    // Whole numbers, so that many boxes only touch.
    const box = (low = pointIn(random, 60).map(Math.round)) => [...low, ...low.map((x) => x + random.below(5))];
    const [boxes, queries] = [5000, 700].map((length) => Array.from({ length }, () => box()));
    const geometry = { boxes: Float32Array.from(boxes.flat()) };
    const inOrder = (pairs) => Uint32Array.from(pairs.sort((a, b) => a[0] - b[0] || a[1] - b[1]).flat());
    using tree = await compute().buildBvh(geometry);

    const among = await compute().overlaps(tree, geometry);
    expectSameBits(among.pairs, inOrder(boxIntersect(boxes).map((pair) => pair.sort((a, b) => a - b))));
    const against = await compute().overlaps(tree, geometry, { boxes: Float32Array.from(queries.flat()) });
    expectSameBits(against.pairs, inOrder(boxIntersect(queries, boxes)));
    expect(Math.min(among.count, against.count)).toBeGreaterThan(1000);
  });
});
