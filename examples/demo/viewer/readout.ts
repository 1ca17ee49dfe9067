// The figures beside the picture: each backend's time and hash, whether they agree, and the frame rate.
import { BACKEND_NAMES, type BackendName, formatNumber, median } from "@samebits/conformance/bench";
import { say } from "../dom.ts";
import type { Frame } from "./renderer.ts";

/** One shot, from each backend that drew it. */
export type Frames = Map<BackendName, Frame>;

/** Figures that change more often cannot be read. */
const READOUT_MS = 500;

export class Readout {
  #recent: Frames[] = [];
  #since = 0;
  #compared = 0;
  #different = 0;

  /** Takes away figures that no longer describe what is going on. */
  clear(status: string): void {
    this.#recent = [];
    for (const backend of BACKEND_NAMES) this.#showBackend(backend);
    say("agreement", "");
    say("frame-rate", status);
  }

  add(frames: Frames, playing: boolean): void {
    const digests = new Set(Array.from(frames.values(), ({ digest }) => digest));
    if (frames.size > 1) this.#compared++;
    if (digests.size > 1) this.#different++;
    const now = performance.now();
    if (this.#recent.length === 0) this.#since = now;
    const intervals = this.#recent.push(frames) - 1;
    if (playing && now - this.#since < READOUT_MS) return;

    for (const backend of BACKEND_NAMES) this.#showBackend(backend);
    say("agreement", frames.size > 1 ? this.#verdict() : "", this.#different > 0);
    say("frame-rate", playing ? `${formatNumber((1000 * intervals) / (now - this.#since))} frames a second` : "Paused");
    this.#recent = playing ? [frames] : [];
    this.#since = now;
  }

  #verdict(): string {
    if (this.#different > 0) return `The bits differed in ${this.#different} of ${this.#compared} frames.`;
    return this.#compared === 1 ? "Same bits." : `Same bits in all ${this.#compared.toLocaleString()} frames.`;
  }

  #showBackend(backend: BackendName): void {
    const latest = this.#recent.at(-1)?.get(backend);
    const times = this.#recent.flatMap((frames) => frames.get(backend)?.ms ?? []);
    say(`${backend}-ms`, latest ? `${formatNumber(median(times))} ms` : "–");
    say(`${backend}-digest`, latest?.digest ?? "");
  }
}
