// A whole frame with no shader of its own: `map` deforms a mesh, `refit` follows it, and `raycast` renders it. Every
// backend gives the same pixels.
import type { Compute, DeviceArray, Resource, Table, Value } from "samebits";

type Float = Value<"f32">;
type Vector = readonly [x: number, y: number, z: number];

export interface Scene {
  /** x, y and z for each vertex, at rest. */
  readonly positions: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
  /** Roughly the mesh's radius, to which the waves are scaled. */
  readonly radius: number;
  readonly width: number;
  readonly height: number;
}

/** The ray through the middle of the image is `forward`. At the edges, `right` and `up` are added or taken away. */
export interface View {
  /** In seconds. */
  readonly time: number;
  readonly eye: Vector;
  readonly forward: Vector;
  readonly right: Vector;
  readonly up: Vector;
}

export interface TracedMesh extends Resource {
  /** An RGBA word for each pixel, row by row from the top. The background is transparent. */
  readonly image: DeviceArray<Uint32Array>;
  setView(view: View): Promise<void>;
  /** On any backend. */
  run(): Promise<void>;
  /** On WebGPU: adds the frame to your commands. It allocates and reads back nothing. */
  record(commands: GPUCommandEncoder | GPUComputePassEncoder): void;
}

const AXES = [0, 1, 2];
const MISS = 0xffffffff;
/** Places in the view's table. */
const [EYE, FORWARD, RIGHT, UP, TIME] = [0, 3, 6, 9, 12];
const COLOUR = [255, 150, 60];
const AMBIENT_LIGHT = 0.15;

const dot = (a: Float[], b: Float[]): Float => a[0].mul(b[0]).add(a[1].mul(b[1])).add(a[2].mul(b[2]));

function cross(a: Float[], b: Float[]): Float[] {
  return AXES.map((axis) => {
    const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
    return a[next].mul(b[last]).sub(a[last].mul(b[next]));
  });
}

/** Each coordinate sways with a wave that travels along the next axis. */
function deform(rest: Float[], time: Float, radius: number): Float[] {
  return AXES.map((axis) => {
    const phase = rest[(axis + 1) % 3].mul(4 / radius).add(time.mul(2));
    return rest[axis].add(phase.sin().mul(0.08 * radius));
  });
}

function directionThrough(pixel: Value<"u32">, view: Table<"f32">, { width, height }: Scene): Float[] {
  const fromMiddle = (place: Value<"u32">, size: number): Float =>
    place
      .to(Float32Array)
      .add(0.5)
      .mul(2 / size)
      .sub(1);
  const [x, y] = [fromMiddle(pixel.mod(width), width), fromMiddle(pixel.div(width), height)];
  return AXES.map((axis) =>
    view
      .at(FORWARD + axis)
      .add(x.mul(view.at(RIGHT + axis)))
      .sub(y.mul(view.at(UP + axis))),
  );
}

/** The colour of a triangle that is lit from the eye. */
function shade([a, b, c]: Float[][], direction: Float[]): Value<"u32"> {
  const edgeTo = (corner: Float[]): Float[] => AXES.map((axis) => corner[axis].sub(a[axis]));
  const normal = cross(edgeTo(b), edgeTo(c));
  const lengths = dot(normal, normal).mul(dot(direction, direction)).sqrt();
  const light = dot(normal, direction).abs().div(lengths).clamp(AMBIENT_LIGHT, 1);
  const [red, green, blue] = COLOUR.map((full) => light.mul(full).to(Uint32Array));
  return red.or(green.shl(8)).or(blue.shl(16)).or(0xff000000);
}

export async function prepareTracedMesh(compute: Compute, scene: Scene): Promise<TracedMesh> {
  // The tree is built once, at rest. Refitting keeps its shape and only moves its boxes.
  const bvh = await compute.buildBvh({ positions: scene.positions, indices: scene.indices });

  const frame = await compute.prepare.chain(async (chain) => {
    const view = await chain.alloc(Float32Array, TIME + 1);
    const rest = await chain.upload(scene.positions);
    const indices = await chain.upload(scene.indices);

    const positions = await chain.map(
      { array: rest, width: 3 },
      (vertex, { view }) => deform(vertex, view.at(TIME), scene.radius),
      { tables: { view } },
    );
    await chain.refit(bvh, { positions, indices });
    const rays = await chain.map(
      scene.width * scene.height,
      (pixel, { view }) => [
        ...AXES.map((axis) => view.at(EYE + axis)),
        0,
        ...directionThrough(pixel, view, scene),
        Infinity,
      ],
      { tables: { view } },
    );
    const { primitives } = await chain.raycast(bvh, { positions, indices }, rays);
    const image = await chain.map(
      { triangle: primitives, direction: { array: rays, width: 3, stride: 8, offset: 4 } },
      ({ triangle, direction }, { positions, indices }) => {
        const vertices = AXES.map((corner) => indices.at(triangle.mul(3).add(corner)));
        const corners = vertices.map((vertex) => AXES.map((axis) => positions.at(vertex.mul(3).add(axis))));
        // A miss reads past the tables, which is no fault when `select` discards the result.
        return triangle.eq(MISS).select(0, shade(corners, direction));
      },
      { tables: { positions, indices } },
    );
    return { view, image };
  });

  const dispose = (): void => {
    frame.dispose();
    bvh.dispose();
  };
  return {
    image: frame.result.image,
    setView: ({ eye, forward, right, up, time }) =>
      frame.result.view.write(Float32Array.of(...eye, ...forward, ...right, ...up, time)),
    run: () => frame.run(),
    record: (commands) => frame.record(commands),
    dispose,
    [Symbol.dispose]: dispose,
  };
}
