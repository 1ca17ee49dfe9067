export type Vector = readonly [x: number, y: number, z: number];

/** It looks at the origin. The three directions have length 1. */
export interface Camera {
  readonly eye: Vector;
  readonly right: Vector;
  readonly up: Vector;
  readonly forward: Vector;
}

const DISTANCE = 14;
/** How far the screen is from the eye, in halves of its height. */
export const FOCAL_LENGTH = 3.1;

export const scaled = ([x, y, z]: Vector, factor: number): Vector => [x * factor, y * factor, z * factor];

/** More `turn` moves the near side of the scene to the right, and more `tilt` moves it down. Both are in radians. */
export function cameraAt(turn: number, tilt: number): Camera {
  const [sinTurn, cosTurn, sinTilt, cosTilt] = [Math.sin(turn), Math.cos(turn), Math.sin(tilt), Math.cos(tilt)];
  const forward: Vector = [sinTurn * cosTilt, -sinTilt, -cosTurn * cosTilt];
  return {
    eye: scaled(forward, -DISTANCE),
    right: [cosTurn, 0, sinTurn],
    up: [sinTurn * sinTilt, cosTilt, -cosTurn * sinTilt],
    forward,
  };
}
