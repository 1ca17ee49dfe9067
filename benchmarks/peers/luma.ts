import type { GPUCommandGraphContributor, GraphDataView } from "@luma.gl/gpgpu/gpu-core";
import type { Trial } from "@samebits/conformance/bench";
import { readWords, storageBuffer, writeInto } from "../gpu/commands.ts";
import type { OpenDevice } from "../gpu/device.ts";
import type { Peer } from "../harness/lab.ts";
import { NODE_WORDS } from "../meshes.ts";

const WORDS_IN = { uint32: 1, float32: 1, uint32x2: 2, float32x3: 3 } as const;

interface Graph {
  readonly library: typeof import("@luma.gl/gpgpu/gpu-core");
  /** A view of a new buffer, which holds `contents` or that many rows of zeros. */
  view<Format extends keyof typeof WORDS_IN>(format: Format, contents: ArrayBufferView | number): GraphDataView<Format>;
}

/** `describe` gives the operations, and the views that make up its output. */
async function graphTrial(
  { adapter, device }: OpenDevice,
  describe: (
    graph: Graph,
  ) => [GPUCommandGraphContributor | GPUCommandGraphContributor[], Record<string, GraphDataView>],
): Promise<Trial> {
  const [library, { WebGPUDevice }] = [await import("@luma.gl/gpgpu/gpu-core"), await import("@luma.gl/webgpu")];
  const luma = new WebGPUDevice({}, device, adapter, adapter.info);
  const graph = new library.GPUCommandGraph(luma);
  const buffers = new Map<GraphDataView, GPUBuffer>();
  const view: Graph["view"] = (format, contents) => {
    const byteLength = typeof contents === "number" ? 4 * WORDS_IN[format] * contents : contents.byteLength;
    const handle = storageBuffer(device, byteLength);
    if (typeof contents !== "number") writeInto(device, handle, contents);
    const descriptor = { id: `buffer ${buffers.size}`, byteLength, usage: handle.usage };
    const imported = graph.importBuffer(descriptor, luma.createBuffer({ ...descriptor, handle }));
    const made = graph.createDataView(imported, { format, length: byteLength / 4 / WORDS_IN[format] });
    buffers.set(made, handle);
    return made;
  };
  const [operations, outputs] = describe({ library, view });
  for (const operation of [operations].flat()) operation.addToGraph(graph);
  const compiled = graph.compile();
  return {
    run() {
      const encoder = luma.createCommandEncoder();
      compiled.encode(encoder, { parameters: undefined });
      luma.submit(encoder.finish());
    },
    async output() {
      const arrays: Record<string, Uint32Array> = {};
      for (const [name, made] of Object.entries(outputs)) {
        arrays[name] = await readWords(device, buffers.get(made) as GPUBuffer);
      }
      return arrays;
    },
    dispose() {
      compiled.destroy();
      for (const buffer of buffers.values()) buffer.destroy();
    },
  };
}

/** Three words from each record, starting at `first`. */
function triples(records: ArrayBufferView, stride: number, first: number): Uint32Array {
  const words = new Uint32Array(records.buffer, records.byteOffset, records.byteLength / 4);
  const picked = new Uint32Array((3 * words.length) / stride);
  for (let i = 0; i < picked.length; i++) picked[i] = words[stride * Math.floor(i / 3) + first + (i % 3)];
  return picked;
}

export function lumaPeers(gpu: OpenDevice): Record<"sort" | "scan" | "histogram" | "reduceByKey" | "refit", Peer> {
  const name = gpu.device.features.has("subgroups") ? "luma.gl" : "luma.gl, no subgroups";
  return {
    sort: {
      name,
      setUp: ([keys, { values }]: [Uint32Array, { values: Uint32Array }]) =>
        graphTrial(gpu, ({ library, view }) => {
          const [outputKeys, outputValues] = [view("uint32", keys.length), view("uint32", keys.length)];
          const inputs = { keys: view("uint32", keys), values: view("uint32", values) };
          const sort = new library.GPUSort({ ...inputs, outputKeys, outputValues });
          return [sort, { keys: outputKeys, values: outputValues }];
        }),
    },
    scan: {
      name,
      setUp: ([values]: [Uint32Array]) =>
        graphTrial(gpu, ({ library, view }) => {
          const output = view("uint32", values.length);
          return [new library.GPUScan({ input: view("uint32", values), output }), { values: output }];
        }),
      expects: ({ values }: { values: Uint32Array }) => ({ values }),
    },
    histogram: {
      name,
      setUp: ([values, { bins }]: [Uint32Array, { bins: number }]) =>
        graphTrial(gpu, ({ library, view }) => {
          const output = view("uint32", bins);
          const histogram = new library.GPUHistogram({ input: view("uint32", values), output, domain: [0, bins] });
          return [histogram, { counts: output }];
        }),
      expects: ({ counts }: { counts: Uint32Array }) => ({ counts }),
    },
    // Its sums are rounded at each step, in any order, so they are worked out but cannot be compared.
    reduceByKey: {
      name,
      setUp: ([values, keys, { bins }]: [Float32Array, Uint32Array, { bins: number }]) =>
        graphTrial(gpu, ({ library, view }) => {
          const inputs = { keys: view("uint32", keys), values: view("float32", values) };
          const size = view("uint32", bins);
          const outputs = { sum: view("float32", bins), min: view("float32", bins), max: view("float32", bins) };
          const totals = (["sum", "min", "max"] as const).map(
            (operation) =>
              new library.GPUGroupAggregation({ ...inputs, id: operation, operation, output: outputs[operation] }),
          );
          const count = new library.GPUGroupAggregation({ keys: inputs.keys, output: size });
          return [[count, ...totals], { size, min: outputs.min, max: outputs.max }];
        }),
      expects: ({ size, min, max }: Record<string, Float32Array>) => {
        const nanIfEmpty = ({ buffer }: Float32Array): Uint32Array =>
          new Uint32Array(buffer).map((bits, group) => (size[group] === 0 ? 0x7fc00000 : bits));
        return { size, min: nanIfEmpty(min), max: nanIfEmpty(max) };
      },
    },
    // It takes only complete trees in heap order.
    refit: {
      name,
      setUp: ([, , { boxes }]: [Uint32Array, object, { boxes: Float32Array }]) =>
        graphTrial(gpu, ({ library, view }) => {
          const leafCapacity = boxes.length / 6;
          const nodes = 2 * leafCapacity - 1;
          const outputs = { nodeMinima: view("float32x3", nodes), nodeMaxima: view("float32x3", nodes) };
          const bvh = new library.GPUBVH({
            ...outputs,
            minima: view("float32x3", triples(boxes, 6, 0)),
            maxima: view("float32x3", triples(boxes, 6, 3)),
            leafCapacity,
            nodeChildren: view("uint32x2", nodes),
            leafIds: view("uint32", leafCapacity),
            count: view("uint32", 1),
            overflow: view("uint32", 1),
          });
          return [bvh, outputs];
        }),
      expects: ({ nodes }: { nodes: Uint32Array }) => ({
        nodeMinima: triples(nodes, NODE_WORDS, 0),
        nodeMaxima: triples(nodes, NODE_WORDS, 3),
      }),
    },
  };
}
