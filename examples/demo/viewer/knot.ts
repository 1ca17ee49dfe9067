// The shape in both scenes: a ridged tube around a (2, 5) torus knot.
import type { Vector } from "./camera.ts";

export const KNOT_RADIUS = 3.9;
const TURN = 2 * Math.PI;
/** Steps of it cover the tube evenly. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const ridgeAt = (along: number, around: number): number => Math.cos(6 * around + 40 * along);

function surfaceAt(along: number, around: number): Vector {
  const tube = 0.42 + 0.035 * ridgeAt(along, around);
  const ring = 2.5 + 0.95 * Math.cos(5 * along) + tube * Math.cos(around);
  const height = 0.95 * Math.sin(5 * along) + tube * Math.sin(around);
  return [ring * Math.cos(2 * along), height, ring * Math.sin(2 * along)];
}

export function knotPoints(count: number): { positions: Float32Array; colors: Uint32Array } {
  const positions = new Float32Array(3 * count);
  const bytes = new Uint8ClampedArray(4 * count).fill(255);
  for (let point = 0; point < count; point++) {
    const [along, around] = [(TURN * point) / count, point * GOLDEN_ANGLE];
    positions.set(surfaceAt(along, around), 3 * point);
    const light = 255 * (0.68 + 0.3 * Math.sin(around) + 0.16 * ridgeAt(along, around));
    for (let channel = 0; channel < 3; channel++) {
      bytes[4 * point + channel] = light * (0.66 + 0.38 * Math.cos(along + 1.5 * channel));
    }
  }
  return { positions, colors: new Uint32Array(bytes.buffer) };
}

/** Two triangles for each cell of a grid that closes on itself both ways. */
export function knotMesh(rings: number, sides: number): { positions: Float32Array; indices: Uint32Array } {
  const positions = new Float32Array(3 * rings * sides);
  const indices = new Uint32Array(6 * rings * sides);
  const vertexAt = (ring: number, side: number): number => (ring % rings) * sides + (side % sides);
  for (let ring = 0; ring < rings; ring++) {
    for (let side = 0; side < sides; side++) {
      const [here, across] = [vertexAt(ring, side), vertexAt(ring + 1, side + 1)];
      positions.set(surfaceAt((TURN * ring) / rings, (TURN * side) / sides), 3 * here);
      indices.set([here, vertexAt(ring + 1, side), across, here, across, vertexAt(ring, side + 1)], 6 * here);
    }
  }
  return { positions, indices };
}
