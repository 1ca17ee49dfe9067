// The functions of map-workloads.ts in jax-js, compiled by its `jit` for its WASM device, on data that is already there.
import { defaultDevice, init, type Array as JaxArray, jit, numpy, tree } from "@jax-js/jax";
import type { Workload } from "@samebits/conformance/bench";
import { KEY_SCALE, mapCulling, mapDepthKeys, mapDepths, mapPrices, type PointArguments } from "../map-workloads.ts";
import type { CpuPeer } from "./cpu-peer.ts";
import { SHORT } from "./loops.ts";

type Result = JaxArray | Record<string, JaxArray>;

/** It holds a boolean in a word. */
function read(array: JaxArray): unknown {
  return array.dtype === numpy.bool ? Uint8Array.from(array.ref.dataSync()) : array.ref.dataSync();
}

function peer<Args>(
  warmUp: Workload,
  upload: (args: Args) => JaxArray[],
  fn: (...inputs: JaxArray[]) => Result,
): CpuPeer {
  return {
    name: "jax-js",
    warmUp,
    async setUp(args) {
      // It asks whether an f64 array is one of these, which Node 20 lacks.
      (globalThis as { Float16Array?: unknown }).Float16Array ??= class {};
      await init("wasm");
      defaultDevice("wasm");
      const inputs = upload(args);
      const compiled = jit(fn);
      let result: Result | undefined;
      return {
        async run() {
          tree.dispose(result);
          result = compiled(...inputs.map((input) => input.ref));
          for (const array of tree.leaves<JaxArray>(result)) await array.blockUntilReady();
        },
        output: () => tree.map(read, result as Result),
      };
    },
  };
}

function uploadPoints([{ array }, , { tables }]: PointArguments): JaxArray[] {
  return [numpy.array(array, { shape: [array.length / 3, 3] }), numpy.array(tables.view)];
}

function project(points: JaxArray, view: JaxArray, row: number): JaxArray {
  const [x, y, z] = [0, 1, 2].map((axis) => points.ref.slice([], axis).mul(view.ref.slice(4 * row + axis)));
  return x
    .add(y)
    .add(z)
    .add(view.ref.slice(4 * row + 3));
}

export const JAX_MAPS = {
  depths: peer(mapDepths(SHORT), uploadPoints, (points, view) => project(points, view, 0)),
  culling: peer(mapCulling(SHORT), uploadPoints, (points, view) => {
    const [depth, x, y, w] = [0, 1, 2, 3].map((row) => project(points, view, row));
    const inside = numpy.logicalAnd(numpy.abs(x).lessEqual(w.ref), numpy.abs(y).lessEqual(w));
    return { depth: depth.ref, visible: numpy.logicalAnd(inside, depth.greater(0)) };
  }),
  depthKeys: peer(mapDepthKeys(SHORT), uploadPoints, (points, view) =>
    numpy.clip(project(points, view, 0).mul(KEY_SCALE).add(0x8000), 0, 0xffff).astype(numpy.uint32),
  ),
  prices: peer(
    mapPrices(SHORT),
    ([{ price, amount }]: [{ price: Float64Array<ArrayBuffer>; amount: Uint32Array<ArrayBuffer> }]) => [
      numpy.array(price),
      numpy.array(amount),
    ],
    (price, amount) => price.mul(amount.astype(numpy.float64)),
  ),
};
