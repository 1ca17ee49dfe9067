// What a scene is: one piece of code that draws an image on any backend.
import type { Compute, DeviceArray } from "samebits";
import type { Camera } from "./camera.ts";

/** All that a frame depends on. */
export interface Shot {
  readonly camera: Camera;
  readonly seconds: number;
  /** Whether the points are drawn back to front. */
  readonly sorted: boolean;
}

export interface Drawing {
  /** Red, green, blue and alpha bytes, row by row from the top. */
  readonly image: DeviceArray<Uint32Array>;
  draw(shot: Shot): Promise<void>;
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  prepare(compute: Compute): Promise<Drawing>;
}
