// A splat viewer draws its visible splats back to front, and so sorts their depths in every frame.
import { type Compute, createCompute, type GpuRange } from "samebits";

const BACK_TO_FRONT = { order: "descending", keys: false } as const;

/** What culling leaves: for each visible splat, its depth and its number in the scene. */
export interface Visible<Depths, Splats> {
  readonly depths: Depths;
  readonly splats: Splats;
}

export interface GpuSplatSorter {
  /** Splat numbers in drawing order, for your vertex shader. */
  readonly order: GpuRange;
  /** Adds the sort to a frame, between your culling and your drawing. It allocates and reads back nothing. */
  record(frame: GPUCommandEncoder | GPUComputePassEncoder): void;
  dispose(): void;
}

/** On your own device. Your culling pass writes `visible`, and how many splats that holds into `visibleCount`. */
export async function createGpuSplatSorter(
  device: GPUDevice,
  visible: Visible<GpuRange, GpuRange>,
  visibleCount: GpuRange,
): Promise<GpuSplatSorter> {
  const compute = await createCompute({ backend: "webgpu", device });
  const count = compute.wrap(visibleCount, Uint32Array);
  const values = compute.wrap(visible.splats, Uint32Array);
  const sort = await compute.prepare.radixSort(compute.wrap(visible.depths, Float32Array), {
    values,
    ...BACK_TO_FRONT,
  });
  return {
    order: sort.result.values.gpu,
    record: (frame) => sort.record(frame, { count }),
    dispose: () => compute.dispose(),
  };
}

/** The same loop on any backend, for culling done in JavaScript. */
export async function* drawingOrders(
  compute: Compute,
  capacity: number,
  frames: Iterable<Visible<Float32Array, Uint32Array>>,
): AsyncIterable<Uint32Array> {
  using depths = await compute.alloc(Float32Array, capacity);
  using values = await compute.alloc(Uint32Array, capacity);
  using sort = await compute.prepare.radixSort(depths, { values, ...BACK_TO_FRONT });
  for (const visible of frames) {
    const count = visible.splats.length;
    await Promise.all([depths.write(visible.depths), values.write(visible.splats), sort.run({ count })]);
    yield await sort.result.values.subarray(0, count).read();
  }
}
