// A program's runs: their counts, their failures, and the faults that they pass from inputs to outputs.
import {
  ComputeError,
  FAULT,
  type MaybePromise,
  messageOf,
  type Operand,
  type Program,
  type ProgramOptions,
  type RunCount,
  type SerialStep,
} from "@samebits/core";
import { faultsIn, setFaults, type WasmBlock } from "./block.ts";
import type { Run } from "./run.ts";
import type { Pacing, Runner } from "./runner.ts";
import { SHORT_RUN_BYTES } from "./tuning.ts";
import { addressOf, rowBytes } from "./work.ts";

export interface ProgramHost {
  /** Throws once it is disposed. */
  checkLive(): void;
  lendRunner(): Runner;
  returnRunner(runner: Runner): void;
}

function asComputeError(cause: unknown): ComputeError {
  if (cause instanceof ComputeError) return cause;
  return new ComputeError("DEVICE_FAULTY", `a WASM kernel failed: ${messageOf(cause)}`, { cause });
}

function totalBytes(operands: readonly Operand[]): number {
  let bytes = 0;
  for (const { byteLength } of operands) bytes += byteLength;
  return bytes;
}

export class WasmProgram implements Program {
  readonly #host: ProgramHost;
  readonly #steps: readonly SerialStep[];
  readonly #options: ProgramOptions;

  constructor(host: ProgramHost, steps: readonly SerialStep[], options: ProgramOptions) {
    this.#host = host;
    this.#steps = steps;
    this.#options = options;
  }

  run(count: RunCount, blocking: boolean): MaybePromise<void> {
    const runner = this.#host.lendRunner();
    const { capacity } = this.#options;
    for (const { block } of this.#options.writes) (block as WasmBlock).version++;
    const inMemory = typeof count === "object";
    const given = inMemory ? runner.run.wordAt(addressOf(count)) : (count ?? capacity);
    const countFaults = (inMemory ? faultsIn(count, 4) : 0) || (given > capacity ? FAULT.count : 0);
    runner.start(this.#steps, Math.min(given, capacity), this.#pacing(blocking));
    return this.#continue(runner, countFaults);
  }

  dispose(): void {}

  #pacing(blocking: boolean): Pacing {
    if (blocking) return "never";
    const { reads, writes } = this.#options;
    return totalBytes(reads) + totalBytes(writes) > SHORT_RUN_BYTES ? "always" : "when long";
  }

  #continue(runner: Runner, countFaults: number): MaybePromise<void> {
    let waiting: Promise<void> | undefined;
    try {
      waiting = runner.advance();
    } catch (error) {
      this.#fail(runner, error);
    }
    return waiting ? this.#finishAfter(waiting, runner, countFaults) : this.#finish(runner, countFaults);
  }

  async #finishAfter(first: Promise<void>, runner: Runner, countFaults: number): Promise<void> {
    try {
      for (let waiting: Promise<void> | undefined = first; waiting; waiting = runner.advance()) {
        await waiting;
        this.#host.checkLive();
      }
    } catch (error) {
      this.#fail(runner, error);
    }
    this.#finish(runner, countFaults);
  }

  #fail(runner: Runner, error: unknown): never {
    this.#host.returnRunner(runner);
    throw asComputeError(error);
  }

  #finish(runner: Runner, countFaults: number): void {
    this.#passFaults(runner.run, countFaults);
    this.#host.returnRunner(runner);
  }

  #passFaults(run: Run, countFaults: number): void {
    const { reads, writes, status } = this.#options;
    let faults = countFaults;
    for (const input of reads) {
      if (!(input.block as WasmBlock).faults) continue;
      faults = Math.max(faults, faultsIn(input, countFaults ? input.byteLength : run.used(input) * rowBytes(input)));
    }
    faults ||= run.wordAt(run.faults);
    for (const output of writes) {
      if (faults === 0 && !(output.block as WasmBlock).faults) continue;
      // A count that a step of a faulty run wrote is faulty too.
      const isCountFaulty = (typeof output.count === "object" ? faults : countFaults) !== 0;
      setFaults(output, isCountFaulty ? output.byteLength : run.used(output) * rowBytes(output), faults);
    }
    if (status) run.setWord(addressOf(status), Math.max(run.wordAt(addressOf(status)), faults));
  }
}
