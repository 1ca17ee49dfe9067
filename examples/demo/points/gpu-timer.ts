/** Times a compute pass without ever making a frame wait. It measures nothing on a device with no timestamps. */
export class GpuTimer {
  /** The latest measurement. */
  ms: number | undefined;
  readonly timestampWrites: GPUComputePassTimestampWrites | undefined;
  readonly #device: GPUDevice;
  readonly #resolved: GPUBuffer;
  readonly #readable: GPUBuffer;

  constructor(device: GPUDevice) {
    this.#device = device;
    this.#resolved = device.createBuffer({ size: 16, usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC });
    this.#readable = device.createBuffer({ size: 16, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    if (!device.features.has("timestamp-query")) return;
    const querySet = device.createQuerySet({ type: "timestamp", count: 2 });
    this.timestampWrites = { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 };
  }

  /** Call it once the pass is submitted. */
  async collect(): Promise<void> {
    if (!this.timestampWrites || this.#readable.mapState !== "unmapped") return;
    const encoder = this.#device.createCommandEncoder();
    encoder.resolveQuerySet(this.timestampWrites.querySet, 0, 2, this.#resolved, 0);
    encoder.copyBufferToBuffer(this.#resolved, 0, this.#readable, 0, 16);
    this.#device.queue.submit([encoder.finish()]);
    await this.#readable.mapAsync(GPUMapMode.READ);
    const [begin, end] = new BigUint64Array(this.#readable.getMappedRange());
    this.ms = Number(end - begin) / 1e6;
    this.#readable.unmap();
  }
}
