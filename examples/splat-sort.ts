// A splat viewer draws its visible splats back to front, and so sorts their depths in every frame.
import { type Compute, createCompute, type GpuRange } from "samebits";

const BACK_TO_FRONT = { indices: true, order: "descending" } as const;

export interface GpuSplatSorter {
  /** Splat numbers in drawing order, for your vertex shader. */
  readonly order: GpuRange;
  /** Adds the sort to a frame, between your culling and your drawing. It allocates and reads back nothing. */
  record(frame: GPUCommandEncoder | GPUComputePassEncoder): void;
  dispose(): void;
}

/** On your own device. Your culling pass writes `depths`, and how many of them there are into `visible`. */
export async function createGpuSplatSorter(
  device: GPUDevice,
  depths: GpuRange,
  visible: GpuRange,
): Promise<GpuSplatSorter> {
  const compute = await createCompute({ backend: "webgpu", device });
  const count = compute.wrap(visible, Uint32Array);
  const sort = await compute.prepare.radixSort(compute.wrap(depths, Float32Array), BACK_TO_FRONT);
  return {
    order: sort.result.indices.gpu,
    record: (frame) => sort.record(frame, { count }),
    dispose: () => compute.dispose(),
  };
}

/** The same loop on any backend, for depths computed in JavaScript. */
export async function* drawingOrders(
  compute: Compute,
  capacity: number,
  frames: Iterable<Float32Array>,
): AsyncIterable<Uint32Array> {
  using depths = await compute.alloc(Float32Array, capacity);
  using sort = await compute.prepare.radixSort(depths, BACK_TO_FRONT);
  for (const visible of frames) {
    await depths.write(visible);
    await sort.run({ count: visible.length });
    yield await sort.result.indices.subarray(0, visible.length).read();
  }
}
