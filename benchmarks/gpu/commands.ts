// Plain WebGPU, for what is timed beside the library and so must not go through it.

const PIECE_BYTES = 2 << 20;

export function submit(device: GPUDevice, encode: (encoder: GPUCommandEncoder) => void): void {
  const encoder = device.createCommandEncoder();
  encode(encoder);
  device.queue.submit([encoder.finish()]);
}

export function submitPass(device: GPUDevice, encode: (pass: GPUComputePassEncoder) => void): void {
  submit(device, (encoder) => {
    const pass = encoder.beginComputePass();
    encode(pass);
    pass.end();
  });
}

export function storageBuffer(device: GPUDevice, size: number): GPUBuffer {
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
  return device.createBuffer({ size, usage });
}

/** In pieces, which Dawn moves several times faster than one large write. */
export function writeInto(device: GPUDevice, buffer: GPUBuffer, data: ArrayBufferView): GPUBuffer {
  for (let at = 0; at < data.byteLength; at += PIECE_BYTES) {
    const size = Math.min(PIECE_BYTES, data.byteLength - at);
    device.queue.writeBuffer(buffer, at, data.buffer, data.byteOffset + at, size);
    device.queue.submit([]);
  }
  return buffer;
}

export const bufferWith = (device: GPUDevice, data: ArrayBufferView): GPUBuffer =>
  writeInto(device, storageBuffer(device, data.byteLength), data);

export async function readWords(device: GPUDevice, buffer: GPUBuffer, length = buffer.size / 4): Promise<Uint32Array> {
  const staging = device.createBuffer({ size: 4 * length, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  submit(device, (encoder) => encoder.copyBufferToBuffer(buffer, 0, staging, 0, 4 * length));
  await staging.mapAsync(GPUMapMode.READ);
  const words = new Uint32Array(staging.getMappedRange().slice(0));
  staging.destroy();
  return words;
}

/**
 * Gives a function that submits `body` for each `i` below `invocations`. Each buffer is bound under its name, as an
 * array of `element`.
 */
export function kernel(
  device: GPUDevice,
  element: "u32" | "vec4u" | "vec4f",
  buffers: Record<string, GPUBuffer>,
  invocations: number,
  body: string,
): () => void {
  const [threads, rowGroups] = [256, 32768];
  const bindings = Object.keys(buffers).map(
    (name, i) => `@group(0) @binding(${i}) var<storage, read_write> ${name}: array<${element}>;`,
  );
  const code = `${bindings.join("\n")}
    @compute @workgroup_size(${threads}) fn main(@builtin(global_invocation_id) id: vec3u) {
      let i = id.y * ${threads * rowGroups}u + id.x;
      if (i < ${invocations}u) { ${body} }
    }`;
  const module = device.createShaderModule({ code });
  const pipeline = device.createComputePipeline({ layout: "auto", compute: { module } });
  const entries = Object.values(buffers).map((buffer, binding) => ({ binding, resource: { buffer } }));
  const bindGroup = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  const groups = Math.ceil(invocations / threads);
  return () =>
    submitPass(device, (pass) => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindGroup);
      pass.dispatchWorkgroups(Math.min(groups, rowGroups), Math.ceil(groups / rowGroups));
    });
}
