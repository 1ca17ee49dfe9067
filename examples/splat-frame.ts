// One frame of a splat viewer: cull the splats, sort the visible ones back to front, and fill in an indirect draw.
import type { Chain, Compute, DeviceArray, Table, Value } from "samebits";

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
  /** Call it before each run or recording. */
  setCamera(camera: Camera): Promise<void>;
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

/** Rises from the far plane to the near one. Processors convert to a signed integer more quickly. */
function toSixteenBits(depth: Float, camera: Table<"f32">): Value<"u32"> {
  const range = camera.at(FAR).sub(camera.at(NEAR));
  const scale = range.constant(0xffff).div(range);
  return camera.at(FAR).sub(depth).mul(scale).to(Int32Array).bitsAs(Uint32Array);
}

/**
 * `positions` holds x, y and z for each splat. Upload them, or `wrap` a buffer of your own. Run the frame on any
 * backend or, on WebGPU, record it before your drawing: it then allocates and reads back nothing.
 */
export function prepareSplatFrame(
  compute: Compute,
  positions: DeviceArray<Float32Array>,
  precision: Precision,
): Promise<Chain<SplatFrame>> {
  return compute.prepare.chain(async (chain) => {
    const camera = await chain.alloc(Float32Array, 18);
    const drawArguments = await chain.upload(Uint32Array.of(4, 0, 0, 0));
    const count = drawArguments.subarray(1, 2);

    const { key, visible } = await chain.map(
      { array: positions, width: 3 },
      (position, { camera }) => {
        const { depth, visible } = project(position, camera);
        return { key: precision === "exact" ? depth : toSixteenBits(depth, camera), visible };
      },
      { tables: { camera } },
    );
    const kept = await chain.compact(key, visible, { indices: true, out: { count } });
    const { values: order } = await chain.radixSort(kept.values, {
      values: kept.indices,
      count,
      ...(precision === "exact" ? { order: "descending" } : { bits: [0, 16] }),
      keys: false,
    });

    const numbers = new Float32Array(camera.length);
    const setCamera = ({ viewProjection, near, far }: Camera): Promise<void> => {
      numbers.set(viewProjection);
      numbers[NEAR] = near;
      numbers[FAR] = far;
      return camera.write(numbers);
    };
    return { order, drawArguments, setCamera };
  });
}
