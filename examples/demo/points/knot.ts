export const POINT_COUNT = 1_000_000;
/** Twin of `Point` in points.wgsl: x, y and z as floats, then red, green and blue as bytes. */
export const POINT_WORDS = 4;

const TURN = 2 * Math.PI;
/** Steps of it cover the tube evenly. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Points on a ridged tube around a (2, 5) torus knot. */
export function createKnot(): Float32Array<ArrayBuffer> {
  const points = new Float32Array(POINT_COUNT * POINT_WORDS);
  const bytes = new Uint8ClampedArray(points.buffer);
  for (let at = 0; at < points.length; at += POINT_WORDS) {
    const along = (TURN * at) / points.length;
    const around = (at / POINT_WORDS) * GOLDEN_ANGLE;
    const ridge = Math.cos(6 * around + 40 * along);
    const tube = 0.42 + 0.035 * ridge;
    const ring = 2.5 + 0.95 * Math.cos(5 * along) + tube * Math.cos(around);
    const height = 0.95 * Math.sin(5 * along) + tube * Math.sin(around);
    points.set([ring * Math.cos(2 * along), height, ring * Math.sin(2 * along)], at);
    const light = 255 * (0.68 + 0.3 * Math.sin(around) + 0.16 * ridge);
    for (let channel = 0; channel < 3; channel++) {
      bytes[4 * (at + 3) + channel] = light * (0.66 + 0.38 * Math.cos(along + 1.5 * channel));
    }
  }
  return points;
}
