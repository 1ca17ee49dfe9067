// Depths, sort and drawing go into one command buffer, and no point ever leaves the GPU.
import { createCompute } from "samebits";
import { GpuTimer } from "./gpu-timer.ts";
import { POINT_COUNT } from "./knot.ts";
import shader from "./points.wgsl";
import { BACK_TO_FRONT, BACKGROUND, createCanvas, OPACITY, type Scene } from "./scene.ts";

const WORKGROUP_SIZE = 64;
const BLEND: GPUBlendComponent = { srcFactor: "constant", dstFactor: "one-minus-constant" };

export async function createGpuScene(adapter: GPUAdapter, knot: Float32Array<ArrayBuffer>): Promise<Scene> {
  const device = await adapter.requestDevice({
    requiredFeatures: adapter.features.has("timestamp-query") ? ["timestamp-query"] : [],
    // The sort uses larger tiles where it may.
    requiredLimits: { maxComputeWorkgroupStorageSize: adapter.limits.maxComputeWorkgroupStorageSize },
  });
  let loss: Error | undefined;
  device.lost.then(({ message }) => {
    loss = new Error(`The GPU was lost: ${message}`);
  });
  const { STORAGE, INDEX, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const camera = device.createBuffer({ size: 48, usage: UNIFORM | COPY_DST });
  const points = device.createBuffer({ size: knot.byteLength, usage: STORAGE | COPY_DST });
  const depths = device.createBuffer({ size: 4 * POINT_COUNT, usage: STORAGE | COPY_SRC | COPY_DST });
  const order = device.createBuffer({ size: 4 * POINT_COUNT, usage: STORAGE | INDEX | COPY_SRC | COPY_DST });
  device.queue.writeBuffer(points, 0, knot);

  // The sort reads one of our buffers, and writes straight into our index buffer.
  const compute = await createCompute({ backend: "webgpu", device });
  const sort = await compute.prepare.radixSort(compute.wrap({ buffer: depths }, Float32Array), {
    ...BACK_TO_FRONT,
    out: { indices: compute.wrap({ buffer: order }, Uint32Array) },
  });

  const canvas = createCanvas();
  const context = canvas.getContext("webgpu") as GPUCanvasContext;
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });
  const module = device.createShaderModule({ code: shader.code });
  const measuring = await device.createComputePipelineAsync({ layout: "auto", compute: { module } });
  const drawing = await device.createRenderPipelineAsync({
    layout: "auto",
    vertex: { module },
    fragment: { module, targets: [{ format, blend: { color: BLEND, alpha: BLEND } }] },
    primitive: { topology: "point-list" },
  });
  const bind = (pipeline: GPUPipelineBase, ...buffers: GPUBuffer[]): GPUBindGroup =>
    device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: buffers.map((buffer, binding) => ({ binding, resource: { buffer } })),
    });
  const measuringGroup = bind(measuring, camera, points, depths);
  const drawingGroup = bind(drawing, camera, points);
  const timer = new GpuTimer(device);

  function recordDepths(encoder: GPUCommandEncoder): void {
    const pass = encoder.beginComputePass();
    pass.setPipeline(measuring);
    pass.setBindGroup(0, measuringGroup);
    pass.dispatchWorkgroups(Math.ceil(POINT_COUNT / WORKGROUP_SIZE));
    pass.end();
  }

  function recordSort(encoder: GPUCommandEncoder): void {
    const pass = encoder.beginComputePass({ timestampWrites: timer.timestampWrites });
    sort.record(pass);
    pass.end();
  }

  function recordDrawing(encoder: GPUCommandEncoder, sorted: boolean): void {
    const view = context.getCurrentTexture().createView();
    const clearValue = [...BACKGROUND.map((byte) => byte / 255), 1];
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view, clearValue, loadOp: "clear", storeOp: "store" }],
    });
    pass.setPipeline(drawing);
    pass.setBindGroup(0, drawingGroup);
    pass.setBlendConstant([OPACITY, OPACITY, OPACITY, 0]);
    pass.setIndexBuffer(order, "uint32");
    if (sorted) pass.drawIndexed(POINT_COUNT);
    else pass.draw(POINT_COUNT);
    pass.end();
  }

  return {
    canvas,
    info: compute.info,
    async frame(rows, sorted) {
      if (loss) throw loss;
      device.queue.writeBuffer(camera, 0, rows);
      const encoder = device.createCommandEncoder();
      recordDepths(encoder);
      recordSort(encoder);
      recordDrawing(encoder, sorted);
      device.queue.submit([encoder.finish()]);
      // A lost device fails the reading too, and the next frame reports it.
      const timed = timer.collect().catch(() => {});
      // Frames would pile up behind a software adapter.
      if (compute.info.adapter?.software) await Promise.all([timed, device.queue.onSubmittedWorkDone()]);
      return timer.ms;
    },
  };
}
