import type { Compute } from "samebits";
import type { Drawing, Scene, Shot } from "./scene.ts";

export interface Frame {
  /** BLAKE3 of the image, worked out where the image is. */
  readonly digest: string;
  /** To draw and hash it. */
  readonly ms: number;
  readonly image: Drawing["image"];
}

/** Draws any scene on one backend. */
export class Renderer {
  readonly compute: Compute;
  readonly #drawings = new Map<Scene, Drawing>();

  constructor(compute: Compute) {
    this.compute = compute;
  }

  isReadyFor(scene: Scene): boolean {
    return this.#drawings.has(scene);
  }

  async render(scene: Scene, shot: Shot): Promise<Frame> {
    const drawing = this.#drawings.get(scene) ?? (await this.#prepare(scene));
    const start = performance.now();
    await drawing.draw(shot);
    const digest = await this.compute.hash(drawing.image, { encoding: "hex" });
    return { digest, ms: performance.now() - start, image: drawing.image };
  }

  /** A GPU compiles the hash on first use, which must not count as a frame's time. */
  async #prepare(scene: Scene): Promise<Drawing> {
    const drawing = await scene.prepare(this.compute);
    await this.compute.hash(drawing.image, { encoding: "hex" });
    this.#drawings.set(scene, drawing);
    return drawing;
  }
}
