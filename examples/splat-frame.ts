// One frame of a splat viewer: cull the splats, sort the visible ones back to front, and fill in an indirect draw.
import type { Compute, DeviceArray, Table, Value } from "samebits";

type Float = Value<"f32">;

/** "16-bit" tells 65,536 depths apart between the near and the far plane, and sorts faster. */
export type Precision = "exact" | "16-bit";

export interface Camera {
  /** A perspective projection times the view matrix, column by column. */
  readonly viewProjection: ArrayLike<number>;
  readonly near: number;
  readonly far: number;
}

export interface SplatFrame {
  /** Starts with the visible splats' numbers, back to front. Splats of equal depth keep their order. */
  readonly order: DeviceArray<Uint32Array>;
  /** For `drawIndirect`: four vertices, then the number of visible splats, then two zeros. */
  readonly drawArguments: DeviceArray<Uint32Array>;
  setCamera(camera: Camera): Promise<void>;
  /** On WebGPU: adds the frame to your commands, before your drawing. It allocates and reads back nothing. */
  record(commands: GPUCommandEncoder | GPUComputePassEncoder): void;
  /** On any backend. */
  run(): Promise<void>;
  dispose(): void;
}

/** A splat whose centre is just off the screen may still reach into it. */
const MARGIN = 1.25;
/** Places in the camera's table, after the matrix. */
const [NEAR, FAR] = [16, 17];

function project([x, y, z]: Float[], camera: Table<"f32">): { depth: Float; visible: Value<"bool"> } {
  const clipCoordinate = (row: number): Float => {
    const [a, b, c, d] = [0, 4, 8, 12].map((column) => camera.at(column + row));
    return x.mul(a).add(y.mul(b)).add(z.mul(c)).add(d);
  };
  const depth = clipCoordinate(3);
  const edge = depth.mul(MARGIN);
  const onScreen = clipCoordinate(0).abs().le(edge).and(clipCoordinate(1).abs().le(edge));
  const inRange = depth.ge(camera.at(NEAR)).and(depth.le(camera.at(FAR)));
  return { depth, visible: onScreen.and(inRange) };
}

function toSixteenBits(depth: Float, camera: Table<"f32">): Value<"u32"> {
  const range = camera.at(FAR).sub(camera.at(NEAR));
  const scale = range.constant(0xffff).div(range);
  return depth.sub(camera.at(NEAR)).mul(scale).to(Uint16Array).to(Uint32Array);
}

/** `positions` holds x, y and z for each splat. Upload them, or `wrap` a buffer of your own. */
export async function prepareSplatFrame(
  compute: Compute,
  positions: DeviceArray<Float32Array>,
  precision: Precision,
): Promise<SplatFrame> {
  const camera = await compute.alloc(Float32Array, 18);
  const drawArguments = await compute.upload(Uint32Array.of(4, 0, 0, 0));
  const count = drawArguments.subarray(1, 2);

  const cull = await compute.prepare.map(
    { array: positions, width: 3 },
    (position, { camera }) => {
      const { depth, visible } = project(position, camera);
      return { key: precision === "exact" ? depth : toSixteenBits(depth, camera), visible };
    },
    { tables: { camera } },
  );
  const keep = await compute.prepare.compact(cull.result.key, cull.result.visible, { indices: true, out: { count } });
  const sort = await compute.prepare.radixSort(keep.result.values, {
    values: keep.result.indices,
    count,
    order: "descending",
    bits: precision === "exact" ? undefined : [0, 16],
    keys: false,
  });

  const stages = [cull, keep, sort];
  return {
    order: sort.result.values,
    drawArguments,
    setCamera: ({ viewProjection, near, far }) =>
      camera.write(Float32Array.of(...Array.from(viewProjection), near, far)),
    record(commands) {
      for (const stage of stages) stage.record(commands);
    },
    async run() {
      for (const stage of stages) await stage.run();
    },
    dispose() {
      for (const resource of [...stages, camera, drawArguments]) resource.dispose();
    },
  };
}
