// A cloud of points with no depth buffer: project them, sort them back to front, and let the last at each pixel win.
import type { Table, Value } from "samebits";
import { FOCAL_LENGTH } from "./camera.ts";
import { knotPoints } from "./knot.ts";
import type { Scene } from "./scene.ts";

type Float = Value<"f32">;

const [WIDTH, HEIGHT] = [960, 600];
/** The index that `scatter` skips. */
const OFF_SCREEN = 0xffffffff;
/** Places in a frame's table. */
const [EYE, RIGHT, UP, FORWARD, SORTED] = [0, 3, 6, 9, 12];

function project(position: Float[], { shot }: { shot: Table<"f32"> }): { pixel: Value<"u32">; key: Float } {
  const fromEye = position.map((coordinate, axis) => coordinate.sub(shot.at(EYE + axis)));
  const along = (direction: number): Float =>
    fromEye.map((coordinate, axis) => coordinate.mul(shot.at(direction + axis))).reduce((sum, term) => sum.add(term));
  const depth = along(FORWARD);
  const scale = depth.constant((FOCAL_LENGTH * HEIGHT) / 2).div(depth);
  const x = along(RIGHT)
    .mul(scale)
    .add(WIDTH / 2);
  const y = along(UP)
    .neg()
    .mul(scale)
    .add(HEIGHT / 2);
  const onScreen = x.ge(0).and(x.lt(WIDTH)).and(y.ge(0)).and(y.lt(HEIGHT));
  const pixel = y.to(Uint32Array).mul(WIDTH).add(x.to(Uint32Array));
  // The sort is stable, so equal keys leave the points as they came.
  return { pixel: onScreen.select(pixel, OFF_SCREEN), key: depth.mul(shot.at(SORTED)) };
}

export function pointScene(count: number): Scene {
  let knot: ReturnType<typeof knotPoints> | undefined;
  return {
    width: WIDTH,
    height: HEIGHT,
    async prepare(compute) {
      knot ??= knotPoints(count);
      const positions = await compute.upload(knot.positions);
      const colors = await compute.upload(knot.colors);
      const shot = await compute.alloc(Float32Array, SORTED + 1);
      const frame = await compute.prepare.chain(async (chain) => {
        const { pixel, key } = await chain.map({ array: positions, width: 3 }, project, { tables: { shot } });
        const { indices } = await chain.radixSort(key, { indices: true, keys: false, order: "descending" });
        const [sortedColors, sortedPixels] = [await chain.gather(colors, indices), await chain.gather(pixel, indices)];
        return chain.scatter(sortedColors, sortedPixels, { length: WIDTH * HEIGHT, combine: "last" });
      });
      return {
        image: frame.result,
        async draw({ camera: { eye, right, up, forward }, sorted }) {
          await shot.write(Float32Array.of(...eye, ...right, ...up, ...forward, Number(sorted)));
          await frame.run();
        },
      };
    },
  };
}
