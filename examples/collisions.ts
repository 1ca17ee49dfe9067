// Finds the spheres that touch, in every frame. The pairs come in one order on every backend, so a lockstep game can
// resolve them one after another.
import type { Chain, Compute, DeviceArray } from "samebits";

export interface Collisions {
  /** Starts with two sphere numbers for each collision, in rising order. */
  readonly pairs: DeviceArray<Uint32Array>;
  /** One word: how many collisions there are. */
  readonly count: DeviceArray<Uint32Array>;
}

/**
 * `spheres` holds x, y, z and a radius for each. Write to it, and run the chain. If more than `maxPairs` pairs of the
 * spheres' boxes meet, reading the result rejects.
 */
export function prepareCollisions(
  compute: Compute,
  spheres: DeviceArray<Float32Array>,
  maxPairs: number,
): Promise<Chain<Collisions>> {
  return compute.prepare.chain(async (chain) => {
    const boxes = await chain.map({ array: spheres, width: 4 }, ([x, y, z, radius]) => [
      ...[x, y, z].map((centre) => centre.sub(radius)),
      ...[x, y, z].map((centre) => centre.add(radius)),
    ]);
    // Spheres drift apart, and a refitted tree would get slower and slower. So each frame builds a new one.
    const bvh = await chain.buildBvh({ boxes });
    const candidates = await chain.overlaps(bvh, { boxes }, { maxPairs });

    const { count } = candidates;
    const touch = await chain.map(
      { array: candidates.pairs, width: 2 },
      (pair, { spheres }) => {
        const [first, second] = pair.map((sphere) => [0, 1, 2, 3].map((field) => spheres.at(sphere.mul(4).add(field))));
        const [x, y, z] = [0, 1, 2].map((axis) => first[axis].sub(second[axis]));
        const reach = first[3].add(second[3]);
        return x.mul(x).add(y.mul(y)).add(z.mul(z)).le(reach.mul(reach));
      },
      { tables: { spheres }, count },
    );
    const kept = await chain.compact(candidates.pairs, touch, { width: 2, count });
    return { pairs: kept.values, count: kept.count };
  });
}
