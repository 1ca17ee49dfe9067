// The frame loop and its controls.
import { type BackendName, describeHardware, formatNumber, median } from "@samebits/conformance/bench";
import { byId, say } from "../dom.ts";
import { createGpuScene } from "./gpu-scene.ts";
import { createKnot } from "./knot.ts";
import { cameraAt, type Scene } from "./scene.ts";
import { createWasmScene } from "./wasm-scene.ts";

/** Runs work that should have the machine to itself. */
export type Exclusively = (work: () => Promise<void>) => Promise<void>;

const RADIANS_PER_MS = 0.0002;
const RADIANS_PER_PIXEL = 0.008;
const READOUT_MS = 500;

const stage = byId("stage");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const radio = (backend: BackendName): HTMLInputElement =>
  byId("backends").querySelector(`[value=${backend}]`) as HTMLInputElement;
const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export class Viewer {
  readonly #knot = createKnot();
  readonly #scenes: Partial<Record<BackendName, Scene>> = {};
  #adapter: GPUAdapter | null | undefined;
  #pauses = 0;
  #yaw = 0.4;
  #pitch = -1;

  async pauseFor(work: () => Promise<void>): Promise<void> {
    this.#pauses++;
    await work().finally(() => this.#pauses--);
  }

  async run(): Promise<void> {
    stage.onpointermove = ({ buttons, movementX, movementY }) => {
      if (buttons === 0) return;
      this.#yaw += movementX * RADIANS_PER_PIXEL;
      this.#pitch -= movementY * RADIANS_PER_PIXEL;
    };
    this.#adapter = await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" });
    radio("webgpu").disabled = false;
    radio(this.#adapter?.info.isFallbackAdapter ? "wasm" : "webgpu").checked = true;
    if (!this.#adapter) this.#giveUpGpu("This browser offers no WebGPU adapter.");

    for (;;) {
      const backend = radio("webgpu").checked ? "webgpu" : "wasm";
      try {
        await this.#show(backend);
      } catch (error) {
        if (backend === "wasm") return say("hardware", String(error), true);
        this.#giveUpGpu(String(error));
      }
    }
  }

  #giveUpGpu(reason: string): void {
    radio("webgpu").disabled = true;
    radio("wasm").checked = true;
    say("no-gpu", reason);
  }

  /** Draws until another backend is chosen. */
  async #show(backend: BackendName): Promise<void> {
    say("hardware", "Starting…");
    for (const id of ["sort-ms", "frame-rate"]) say(id, "–");
    this.#scenes[backend] ??= await (backend === "wasm"
      ? createWasmScene(this.#knot)
      : createGpuScene(this.#adapter as GPUAdapter, this.#knot));
    const scene = this.#scenes[backend];
    stage.replaceChildren(scene.canvas);
    say("hardware", `Sorting on ${describeHardware(scene.info)}`);
    while (radio(backend).checked) await this.#drawAndMeasure(scene);
  }

  async #drawAndMeasure(scene: Scene): Promise<void> {
    const sortTimes: (number | undefined)[] = [];
    const start = await nextFrame();
    let now = start;
    while (now - start < READOUT_MS) {
      if (this.#pauses > 0) return;
      sortTimes.push(await scene.frame(cameraAt(this.#yaw, this.#pitch), byId<HTMLInputElement>("sorted").checked));
      const before = now;
      now = await nextFrame();
      if (!stillness.matches) this.#yaw += (now - before) * RADIANS_PER_MS;
    }
    say("sort-ms", formatNumber(median(sortTimes.filter((ms) => ms !== undefined))));
    say("frame-rate", formatNumber((1000 * sortTimes.length) / (now - start)));
  }
}
