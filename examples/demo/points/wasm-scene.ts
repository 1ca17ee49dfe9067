// The same prepared sort on WASM. JavaScript projects and draws, so this scene needs no GPU at all.
import { createCompute } from "samebits";
import { POINT_COUNT, POINT_WORDS } from "./knot.ts";
import { BACK_TO_FRONT, BACKGROUND, createCanvas, HEIGHT, OPACITY, type Scene, WIDTH } from "./scene.ts";

/** Blends are in 256ths. */
const WEIGHT = Math.round(256 * OPACITY);
const OPAQUE = 0xff000000;

/** Gives each point its depth, and a pair of words: its pixel and its colour. The camera keeps all of them on screen. */
function project(knot: Float32Array, camera: Float32Array, depths: Float32Array, dots: Uint32Array): void {
  const words = new Uint32Array(knot.buffer);
  const row = (first: number, at: number): number =>
    camera[first] * knot[at] + camera[first + 1] * knot[at + 1] + camera[first + 2] * knot[at + 2] + camera[first + 3];
  for (let point = 0, at = 0; point < POINT_COUNT; point++, at += POINT_WORDS) {
    const depth = row(8, at);
    const x = Math.floor(((1 + row(0, at) / depth) * WIDTH) / 2);
    const y = Math.floor(((1 - row(4, at) / depth) * HEIGHT) / 2);
    depths[point] = depth;
    dots[2 * point] = y * WIDTH + x;
    dots[2 * point + 1] = words[at + 3];
  }
}

function blend(under: number, over: number, channels: number): number {
  return (((under & channels) * (256 - WEIGHT) + (over & channels) * WEIGHT) >>> 8) & channels;
}

function draw(pixels: Uint32Array, dots: Uint32Array, order: Uint32Array | undefined): void {
  pixels.fill(OPAQUE | BACKGROUND[0] | (BACKGROUND[1] << 8) | (BACKGROUND[2] << 16));
  for (let i = 0; i < POINT_COUNT; i++) {
    const point = order ? order[i] : i;
    const pixel = dots[2 * point];
    const color = dots[2 * point + 1];
    pixels[pixel] = OPAQUE | blend(pixels[pixel], color, 0xff00ff) | blend(pixels[pixel], color, 0x00ff00);
  }
}

export async function createWasmScene(knot: Float32Array): Promise<Scene> {
  const compute = await createCompute({ backend: "wasm" });
  const keys = await compute.alloc(Float32Array, POINT_COUNT);
  const sort = await compute.prepare.radixSort(keys, BACK_TO_FRONT);

  const depths = new Float32Array(POINT_COUNT);
  const dots = new Uint32Array(2 * POINT_COUNT);
  const order = new Uint32Array(POINT_COUNT);
  const canvas = createCanvas();
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const image = new ImageData(WIDTH, HEIGHT);
  return {
    canvas,
    info: compute.info,
    async frame(camera, sorted) {
      project(knot, camera, depths, dots);
      await keys.write(depths);
      const start = performance.now();
      await sort.run();
      const ms = performance.now() - start;
      draw(new Uint32Array(image.data.buffer), dots, sorted ? await sort.result.indices.read(order) : undefined);
      context.putImageData(image, 0, 0);
      return ms;
    },
  };
}
