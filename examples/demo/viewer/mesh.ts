// The frame of animated-mesh.ts, on the knot.
import { prepareTracedMesh } from "../../animated-mesh.ts";
import { FOCAL_LENGTH, scaled } from "./camera.ts";
import { KNOT_RADIUS, knotMesh } from "./knot.ts";
import type { Scene } from "./scene.ts";

/** The ridges need about this many to look round. */
const [RINGS, SIDES] = [600, 42];

export function meshScene(width: number, height: number): Scene {
  return {
    width,
    height,
    async prepare(compute) {
      const mesh = await prepareTracedMesh(compute, { ...knotMesh(RINGS, SIDES), radius: KNOT_RADIUS, width, height });
      return {
        image: mesh.image,
        async draw({ camera, seconds }) {
          const right = scaled(camera.right, width / height / FOCAL_LENGTH);
          await mesh.setView({ ...camera, right, up: scaled(camera.up, 1 / FOCAL_LENGTH), time: seconds });
          await mesh.run();
        },
      };
    },
  };
}
