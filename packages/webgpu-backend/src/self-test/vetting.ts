// Picks, for each family of kernels, the fastest tuning that gives right answers on this device.
import { ComputeError, computeOn, type Engine, type MaybePromise, messageOf, type Router } from "@samebits/core";
import type { GpuBlock, GpuRegion } from "../runtime/memory.ts";
import { asIfLong, PORTABLE, type Tuning } from "../tuning.ts";
import { checksumOf, PROBES, type ProbeName } from "./probes.ts";

/** Gives the engine as it is, but planning with this tuning and without vetting. */
export type TrialEngine = (tuning: Tuning, repairs: GpuRegion) => Engine<GpuBlock>;

/** An occasional repair is cheaper than always ranking by masks. */
const MAX_REPAIRS = 1;

function routerOn(engine: Engine): Router {
  return {
    info: { backend: "webgpu", adapter: undefined, threads: 1, reasons: {} },
    resident: () => engine,
    route: (_, task) => task(engine),
    kernelSources: () => "",
    dispose() {},
  };
}

export class Vetting {
  readonly #engine: Engine<GpuBlock>;
  readonly #trialEngine: TrialEngine;
  readonly #verdicts = new Map<Tuning, Map<ProbeName, MaybePromise<Tuning>>>();

  constructor(engine: Engine<GpuBlock>, trialEngine: TrialEngine) {
    this.#engine = engine;
    this.#trialEngine = trialEngine;
  }

  /** `wanted` if it passes the probe, else the portable tuning if that does, else DEVICE_FAULTY. */
  tuningFor(name: ProbeName, wanted: Tuning): MaybePromise<Tuning> {
    const verdicts = this.#verdicts.get(wanted) ?? new Map<ProbeName, MaybePromise<Tuning>>();
    this.#verdicts.set(wanted, verdicts);
    const known = verdicts.get(name);
    if (known) return known;
    const verdict = this.#choose(name, wanted);
    verdicts.set(name, verdict);
    verdict.then(
      (tuning) => verdicts.set(name, tuning),
      // Running out of memory says nothing about the next try.
      (error) => error.code === "DEVICE_FAULTY" || verdicts.delete(name),
    );
    return verdict;
  }

  async #choose(name: ProbeName, wanted: Tuning): Promise<Tuning> {
    let failure = "";
    for (const tuning of wanted.forced ? [wanted] : [wanted, PORTABLE]) {
      try {
        const repairs = await this.#trial(name, tuning);
        if (repairs <= MAX_REPAIRS || !tuning.sort.adapts) return tuning;
        const masked: Tuning = { ...tuning, sort: { ...tuning.sort, ranking: "bitmask" } };
        await this.#trial(name, masked);
        return masked;
      } catch (error) {
        // The probes' data is sound, so a fault found in it is the device's.
        if (!(error instanceof ComputeError) || !["DEVICE_FAULTY", "INVALID_ARGUMENT"].includes(error.code))
          throw error;
        failure = messageOf(error);
      }
    }
    throw new ComputeError("DEVICE_FAULTY", `this GPU failed the known-answer test "${name}": ${failure}`);
  }

  /** Throws DEVICE_FAULTY for a wrong answer, and else gives how many tiles a sort repaired. */
  async #trial(name: ProbeName, tuning: Tuning): Promise<number> {
    const repairs = new Uint32Array(1);
    const word = { block: this.#engine.allocate(4), byteOffset: 0, byteLength: 4 };
    try {
      await this.#engine.write(word, repairs);
      for (const tried of PROBES[name].hasLongPath ? [tuning, asIfLong(tuning)] : [tuning]) {
        const result = await PROBES[name].run(computeOn(routerOn(this.#trialEngine(tried, word))));
        if (checksumOf(result) !== PROBES[name].checksum)
          throw new ComputeError("DEVICE_FAULTY", "its result was wrong");
      }
      await this.#engine.read(word, repairs);
      return repairs[0];
    } finally {
      this.#engine.release(word.block);
    }
  }
}
