// The frame loop and its controls.
import { BACKEND_NAMES, type BackendName, describeHardware } from "@samebits/conformance/bench";
import { createCompute } from "samebits";
import { byId, messageOf, say } from "../dom.ts";
import { inTurn } from "../turns.ts";
import { cameraAt } from "./camera.ts";
import { meshScene } from "./mesh.ts";
import { Orbit } from "./orbit.ts";
import { pointScene } from "./points.ts";
import { type Frames, Readout } from "./readout.ts";
import { type Frame, Renderer } from "./renderer.ts";
import type { Scene, Shot } from "./scene.ts";

const SCENES: Record<string, Scene> = { mesh: meshScene(640, 400), points: pointScene(1_000_000) };
const RADIANS_PER_SECOND = 0.2;
/** After a long frame, or a pause, the scene goes on from where it was. */
const LONGEST_STEP_MS = 250;

const form = byId<HTMLFormElement>("viewer-controls");
const canvas = byId<HTMLCanvasElement>("picture");
const playing = byId<HTMLInputElement>("playing");
const choice = (name: "scene" | "backend"): RadioNodeList => form.elements.namedItem(name) as RadioNodeList;

export class Viewer {
  readonly #renderers = new Map<BackendName, Renderer>();
  readonly #readout = new Readout();
  readonly #orbit = new Orbit(canvas, () => this.#redraw());
  #pixels = new ImageData(1, 1);
  #seconds = 0;
  /** Whether the picture or its figures are out of date. */
  #stale = true;

  /** Does work that should have the machine to itself, and says meanwhile why nothing moves. */
  pauseFor(reason: string, work: () => Promise<void>): Promise<void> {
    return inTurn(() => {
      this.#readout.clear(`Paused while ${reason}`);
      this.#redraw();
      return work().finally(() => this.#readout.clear(""));
    });
  }

  async run(): Promise<void> {
    playing.checked = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    form.onchange = () => this.#redraw();
    for (const backend of BACKEND_NAMES) await this.#open(backend);
    // A software adapter takes seconds for a frame, so it draws only when it is asked to.
    if (this.#renderers.get("webgpu")?.compute.info.adapter?.software) choice("backend").value = "wasm";
    byId<HTMLFieldSetElement>("backends").disabled = false;

    let before = performance.now();
    while (this.#renderers.size > 0) {
      const now = await new Promise(requestAnimationFrame);
      if (playing.checked) this.#seconds += Math.min(now - before, LONGEST_STEP_MS) / 1000;
      before = now;
      if (playing.checked || this.#stale) await inTurn(() => this.#drawFrame());
    }
  }

  #redraw(): void {
    this.#stale = true;
  }

  async #open(backend: BackendName): Promise<void> {
    try {
      const compute = await createCompute({ backend });
      this.#renderers.set(backend, new Renderer(compute));
      say(`${backend}-hardware`, describeHardware(compute.info));
    } catch (error) {
      this.#giveUp(backend, error);
    }
  }

  #giveUp(backend: BackendName, error: unknown): void {
    this.#renderers.get(backend)?.compute.dispose();
    this.#renderers.delete(backend);
    say(`${backend}-hardware`, messageOf(error), true);
    for (const radio of choice("backend") as Iterable<HTMLInputElement>) {
      radio.disabled = !this.#renderers.has(radio.value as BackendName) && [backend, "both"].includes(radio.value);
    }
    choice("backend").value = backend === "wasm" ? "webgpu" : "wasm";
    this.#redraw();
  }

  async #drawFrame(): Promise<void> {
    this.#stale = false;
    const scene = SCENES[choice("scene").value];
    const camera = cameraAt(this.#orbit.turn + RADIANS_PER_SECOND * this.#seconds, this.#orbit.tilt);
    const shot: Shot = { camera, seconds: this.#seconds, sorted: byId<HTMLInputElement>("sorted").checked };
    const chosen = [...this.#renderers].filter(([backend]) => [backend, "both"].includes(choice("backend").value));
    if (chosen.some(([, renderer]) => !renderer.isReadyFor(scene))) this.#readout.clear("Starting…");

    const frames: Frames = new Map();
    for (const [backend, renderer] of chosen) {
      try {
        const frame = await renderer.render(scene, shot);
        if (frames.size === 0) await this.#paint(scene, frame);
        frames.set(backend, frame);
      } catch (error) {
        this.#giveUp(backend, error);
      }
    }
    this.#readout.add(frames, playing.checked);
  }

  async #paint({ width, height }: Scene, { image }: Frame): Promise<void> {
    if (this.#pixels.width !== width) this.#pixels = new ImageData(width, height);
    await image.read(new Uint32Array(this.#pixels.data.buffer));
    if (canvas.width !== width) Object.assign(canvas, { width, height });
    canvas.getContext("2d")?.putImageData(this.#pixels, 0, 0);
  }
}
