import { checkSearch } from "../bvh/searched-tree.ts";
import type { Bvh, Triangles } from "../bvh/types.ts";
import { checkFlag, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { ArrayFor, Fields, Input, NoOptions, Operation, OptionOf, Style, Suggested, Words } from "../operation.ts";
import { RAY_FLOATS, type StepOf } from "../steps.ts";
import type { CountOption, Data } from "../types.ts";

/** The options of `raycast`. */
export interface RaycastOptions extends CountOption {
  /** Only tells whether each ray hits anything, which is quicker. */
  any?: boolean | undefined;
  /** Arrays for the results, with a row for each ray. */
  out?:
    | {
        primitives?: Data<Uint32Array> | undefined;
        distances?: Data<Float32Array> | undefined;
        uv?: Data<Float32Array> | undefined;
        hits?: Data<Uint8Array> | undefined;
      }
    | undefined;
}

interface NearestHits<D> {
  /** The nearest triangle, or 0xFFFFFFFF. */
  primitives: Words<D>;
  /** In lengths of the ray's direction, or +∞. */
  distances: ArrayFor<D, Float32Array>;
  /** Two for each ray: the weights of the triangle's second and third vertex. */
  uv: ArrayFor<D, Float32Array>;
}

type Hits<D, Any> = Any extends true ? { hits: ArrayFor<D, Uint8Array> } : NearestHits<D>;

/** @inline */
interface Raycast<S extends Style> {
  /** Finds the nearest triangle on each ray. A ray is eight floats: origin, near, direction, far. */
  <D extends Input<S, Float32Array>, const O extends RaycastOptions = NoOptions>(
    bvh: Bvh,
    geometry: Triangles,
    rays: D,
    options?: Suggested<O, RaycastOptions>,
  ): Fields<S, D, Hits<D, OptionOf<O, "any">>>;
}

export const raycast: Operation<{ [S in Style]: Raycast<S> }, RaycastOptions> = {
  arity: 3,
  options: ["any", "count", "out"],
  declare(job, options, bvh, geometry, givenRays) {
    job.mixed = true;
    const rays = job.countedInput(givenRays, "rays", ["f32"], RAY_FLOATS);
    if ((geometry as { boxes?: unknown } | undefined)?.boxes !== undefined) {
      throw refusal("geometry: got boxes, expected the positions of triangles");
    }
    const tree = checkSearch(job, bvh, geometry);
    if (checkFlag(options.any, "any")) {
      job.countedOutput("hits", ELEMENTS.u8);
    } else {
      job.countedOutput("primitives", ELEMENTS.u32);
      job.countedOutput("distances", ELEMENTS.f32);
      job.countedOutput("uv", ELEMENTS.f32, 2);
    }
    job.steps = () => {
      const outputs = Object.fromEntries(job.outputs.map(({ name, operand }) => [name, operand]));
      return [{ kind: "raycast", tree: tree.operands(), rays: rays.operand, ...outputs } as StepOf<"raycast">];
    };
  },
};
