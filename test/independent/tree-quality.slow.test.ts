import { Random } from "@samebits/conformance";
import { expect, test } from "vitest";
import { compareWork, MOST_WORK } from "../../benchmarks/cpu/tree-quality.ts";
import {
  beside,
  dragon,
  farTriangle,
  joined,
  meshOf,
  placed,
  SCENES,
  shuffled,
  slab,
  surface,
} from "../../benchmarks/scenes.ts";
import { onWasm } from "../support/backends.ts";

function pipes() {
  const random = new Random(1);
  const parts = Array.from({ length: 3000 }, (_, i) => {
    const size = [0.05, 0.05, 0.05].with(i % 3, 1 + 20 * random.fraction());
    return slab(
      size.map((side) => (30 - side) * random.fraction()),
      size,
    );
  });
  return { ...joined(parts), focus: [0, 0, 0, 30, 30, 30] };
}

const OTHER_SCENES = {
  "a model on a tiled ground": () =>
    beside(
      dragon(3),
      surface(40, 40, (u, v) => [20 * u - 10, 0.05, 20 * v - 10]),
    ),
  "a model on a ground of more triangles than its own": () =>
    beside(
      dragon(3),
      surface(400, 400, (u, v) => [20 * u - 9, 0.05, 20 * v - 12]),
    ),
  "two models a kilometre apart": () => shuffled(beside(dragon(3), placed(dragon(3), 1, [1000, 0, 300]))),
  "a triangle near the greatest float": () => shuffled(beside(dragon(3), farTriangle(3e38))),
  "a model far from the origin": () => {
    const model = shuffled(dragon(3));
    return { ...placed(model, 1, [2000, 2000, 2000]), focus: model.focus.map((x) => x + 2000) };
  },
  "long pipes along every axis": pipes,
};

// Every backend builds the same tree, which conformance checks.
onWasm((compute) => {
  test.each(Object.entries({ ...SCENES, ...OTHER_SCENES }))("rays do little work in %s", async (_, makeScene) => {
    const scene = makeScene(3);
    using bvh = await compute().buildBvh(meshOf(scene));
    for (const { rays, ours, peers } of compareWork(scene, await bvh.nodes.read(), 900)) {
      expect(ours / peers, rays).toBeLessThanOrEqual(MOST_WORK);
    }
  });
});
