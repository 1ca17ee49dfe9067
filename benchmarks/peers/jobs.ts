// The peers of the whole jobs.
//
// The splat viewers do not export their sorters. So each one's worker and WASM are cut from the installed package's
// text, and run on this thread, which spares them the messages that they cost in a viewer.
import { iota } from "@samebits/conformance";
import type { Camera } from "../../examples/splat-frame.ts";
import { checkOrder, inTurn, particleStep, type Scene, type Swarm, splatFrame } from "../jobs.ts";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";
import { particleStepper } from "./particle-step.ts";
import { boundTo } from "./specialise.ts";

const SHORT = 256;

async function cut(module: Promise<unknown>, pattern: RegExp): Promise<string> {
  const found = pattern.exec(((await module) as { default: string }).default);
  if (!found) throw new Error(`the package has nothing like ${pattern}`);
  return found[1];
}

interface LocalWorker {
  post(data: object): void;
  /** Posts a message, and gives the answer. */
  ask<Answer>(data: object): Promise<Answer>;
}

function runAsWorker(source: string): LocalWorker {
  type Listener = (event: { data: object }) => void;
  let answer: (data: never) => void;
  const self = {
    onmessage: undefined as Listener | undefined,
    addEventListener(_type: string, listener: Listener) {
      self.onmessage = listener;
    },
    removeEventListener() {},
    postMessage: (data: never) => answer(data),
  };
  new Function("self", source)(self);
  const post = (data: object): void => self.onmessage?.({ data });
  const ask = <Answer>(data: object): Promise<Answer> =>
    new Promise((resolve) => {
      answer = resolve;
      post(data);
    });
  return { post, ask };
}

interface SharedArrays {
  indexesToSortBuffer: SharedArrayBuffer;
  indexesToSortOffset: number;
  sortedIndexesBuffer: SharedArrayBuffer;
  sortedIndexesOffset: number;
}

/** With SIMD and shared memory, so that it copies nothing. Its integers are thousandths. */
function gaussianSplats(numbers: "integers" | "floats"): CpuPeer {
  const integerBasedSort = numbers === "integers";
  const distanceMapRange = 2 ** 16;
  return {
    name: `gaussian-splats-3d, ${numbers}`,
    warmUp: splatFrame(SHORT, "16-bit"),
    async setUp([positions, cameras]: Scene) {
      const text = import("@mkkellogg/gaussian-splats-3d/build/gaussian-splats-3d.module.js", {
        with: { type: "text" },
      });
      const worker = runAsWorker(`(${await cut(text, /^(function sortWorker\(self\).*?^})/ms)})(self)`);
      const sorterWasmBytes = Buffer.from(await cut(text, /^var SorterWasm = "(.*?)"/m), "base64");
      const count = positions.length / 3;
      const Constants = { BytesPerFloat: 4, BytesPerInt: 4, MemoryPageSize: 65_536, MaxScenes: 32 };
      const settings = { useSharedMemory: true, dynamicMode: false, integerBasedSort, distanceMapRange, Constants };
      const shared = await worker.ask<SharedArrays>({ init: { ...settings, sorterWasmBytes, splatCount: count } });
      new Uint32Array(shared.indexesToSortBuffer, shared.indexesToSortOffset).set(iota(count));
      const order = new Uint32Array(shared.sortedIndexesBuffer, shared.sortedIndexesOffset, count);

      const padded = new Float32Array(4 * count).map((_, i) => (i % 4 === 3 ? 1 : positions[i - (i >> 2)]));
      const centers = integerBasedSort ? Int32Array.from(padded, (x) => Math.round(1000 * x)) : padded;
      worker.post({ centers: centers.buffer, range: { from: 0, count } });

      const nextCamera = inTurn(cameras);
      let modelViewProj: Camera["viewProjection"];
      return {
        run() {
          modelViewProj = nextCamera().viewProjection;
          return worker.ask({ sort: { modelViewProj, splatRenderCount: count, splatSortCount: count } });
        },
        output() {
          const axis = [2, 6, 10]
            .map((i) => modelViewProj[i])
            .map((x) => (integerBasedSort ? Math.trunc(1000 * x) : x));
          const depths = Float64Array.from(iota(count), (splat) =>
            axis.reduce((sum, factor, i) => sum + factor * centers[4 * splat + i], 0),
          );
          const range = depths.reduce((a, b) => Math.max(a, b)) - depths.reduce((a, b) => Math.min(a, b));
          // Floats are cut to 4,096ths before they are put in their buckets.
          return checkOrder(order, depths, (1.05 * range) / distanceMapRange + (integerBasedSort ? 0 : 2 / 4096));
        },
      };
    },
  };
}

function findDepths(positions: Float32Array, viewProjection: Float32Array, depths: Float32Array): void {
  // Plain constants and signed indices make this loop a third faster on Node 24.
  const a = viewProjection[3];
  const b = viewProjection[7];
  const c = viewProjection[11];
  const d = viewProjection[15];
  const count = depths.length;
  for (let splat = 0, at = 0; splat < count; splat++, at = (at + 3) | 0) {
    depths[splat] = positions[at] * a + positions[(at + 1) | 0] * b + positions[(at + 2) | 0] * c + d;
  }
}

const SPARK: CpuPeer = {
  name: "Spark, after a JavaScript loop",
  warmUp: splatFrame(SHORT, "exact"),
  async setUp([positions, cameras]: Scene) {
    const text = import("@sparkjsdev/spark", { with: { type: "text" } });
    const worker = runAsWorker(new Function(`return ${await cut(text, /^var jsContent = (".*");$/m)}`)());
    const bytes = Buffer.from(await cut(text, /^var spark_rs_bg_default = .*?\("(AGFzbQ.*?)"/m), "base64");
    worker.post({ name: "init-wasm", module: await WebAssembly.compile(bytes) });

    const numSplats = positions.length / 3;
    const depths = new Float32Array(numSplats);
    const args = { numSplats, readback: new Uint32Array(depths.buffer), ordering: new Uint32Array(numSplats) };
    const nextCamera = inTurn(cameras);
    const viewProjection = Float32Array.from(cameras[0].viewProjection);
    const updateDepths = boundTo(findDepths, [positions, viewProjection, depths]);
    return {
      run() {
        viewProjection.set(nextCamera().viewProjection);
        updateDepths();
        return worker.ask({ name: "sortSplats32", args });
      },
      output: () => checkOrder(args.ordering, depths),
    };
  },
};

export const JOB_PEERS = {
  "16-bit": [gaussianSplats("integers"), gaussianSplats("floats")],
  exact: [SPARK],
  particles: [
    {
      name: "JavaScript",
      warmUp: particleStep(SHORT, "shuffled"),
      setUp: ([particles, grid]: Swarm) => trialOfFunction(particleStepper(particles, grid)),
    },
  ],
} satisfies Record<string, CpuPeer[]>;
