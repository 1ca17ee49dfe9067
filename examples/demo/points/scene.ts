// What the two backends' scenes share.
import type { ComputeInfo } from "samebits";

export const WIDTH = 960;
export const HEIGHT = 600;
/** Of one point. */
export const OPACITY = 0.6;
/** The page's own, as red, green and blue bytes. */
export const BACKGROUND = [14, 17, 27] as const;
export const BACK_TO_FRONT = { indices: true, order: "descending" } as const;

export interface Scene {
  readonly canvas: HTMLCanvasElement;
  readonly info: ComputeInfo;
  /** Sorts and draws. Gives the milliseconds of a recent sort, where they can be measured. */
  frame(camera: Float32Array<ArrayBuffer>, sorted: boolean): Promise<number | undefined>;
}

export function createCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
}

/** Three rows of four. Their products with (x, y, z, 1) are the place on screen, times the depth, and the depth. */
export function cameraAt(yaw: number, pitch: number): Float32Array<ArrayBuffer> {
  const [sinYaw, cosYaw, sinPitch, cosPitch] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  const zoom = 3.3;
  const right = [cosYaw, 0, sinYaw, 0].map((value) => (value * zoom * HEIGHT) / WIDTH);
  const up = [sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch, 0].map((value) => value * zoom);
  const away = [-sinYaw * cosPitch, sinPitch, cosYaw * cosPitch, 14];
  return Float32Array.of(...right, ...up, ...away);
}
