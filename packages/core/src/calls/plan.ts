// A job laid out over resident arrays. A resident call runs one once, and a prepared operation keeps one.
import type { TypedArray } from "../elements.ts";
import type { MaybePromise, Program, ProgramOptions, Region } from "../engine.ts";
import { type Job, type Output, type Placer, resultOf } from "../job.ts";
import { isResident, type Operand } from "../operands.ts";
import type { ResidentArray } from "../resident/array.ts";
import type { Home } from "../resident/home.ts";
import { outcomeVerdict, type Verdict } from "../resident/verdict.ts";
import type { Step } from "../steps.ts";
import { Started, type Task, wait } from "../task.ts";
import { Lease } from "./lease.ts";

export type PlanCount = number | ResidentArray | undefined;

/** The resident arrays that the caller gave to a job. */
export function residentArraysOf(job: Job): ResidentArray[] {
  return [...job.inputs, job.count, ...job.outputs.map(({ array }) => array)].filter(isResident);
}

export class ResidentPlan implements Placer {
  /** The outputs that the caller did not give. */
  readonly made: ResidentArray[] = [];
  readonly #home: Home;
  readonly #job: Job;
  readonly #lease: Lease;
  readonly #uploads: { region: Region; array: TypedArray }[] = [];
  readonly faults: () => Region;
  #program: Program | undefined;

  constructor(home: Home, job: Job, faults: () => Region) {
    this.#home = home;
    this.#job = job;
    this.#lease = new Lease(home.engine);
    this.faults = faults;
  }

  get program(): Program {
    return this.#program as Program;
  }

  input(operand: Operand): Region {
    if (isResident(operand)) return operand.region;
    const region = this.#lease.take(operand.byteLength);
    this.#uploads.push({ region, array: operand });
    return region;
  }

  counted(operand: Operand): Region {
    return this.input(operand);
  }

  output(output: Output): Region {
    if (!output.array) {
      output.array = this.#home.create(output.element, output.length);
      this.made.push(output.array);
    }
    return (output.array as ResidentArray).region;
  }

  scratch(byteLength: number): Region {
    return this.#lease.take(byteLength);
  }

  /** Uploads the typed inputs, and makes the program. */
  *prepare(steps: readonly Step[], options: Omit<ProgramOptions, "capacity">): Task<void> {
    const { engine } = this.#home;
    const started = new Started();
    try {
      for (const { region, array } of this.#uploads.splice(0)) started.add(engine.write(region, array));
      this.#program = yield* wait(engine.prepare(steps, { ...options, capacity: this.#job.capacity ?? 0 }));
      yield started.finish();
    } finally {
      yield started.drain();
    }
  }

  /** The verdicts that a run's outputs will depend on, apart from the run's own. */
  inherited(count: PlanCount): Set<Verdict> {
    const verdicts = new Set<Verdict>();
    const partial = count !== undefined && count !== this.#job.capacity;
    const kept = this.#job.outputs.filter(({ kind }) => kind === "updated" || (partial && kind === "counted"));
    for (const array of [...this.#job.inputs, count, ...kept.map((output) => output.array)]) {
      if (isResident(array)) array.allocation.collectDoubts(array.region, verdicts);
    }
    return verdicts;
  }

  markOutputs(verdicts: ReadonlySet<Verdict>): void {
    for (const output of this.#job.outputs) {
      const { allocation, region } = output.array as ResidentArray;
      allocation.setDoubts(region, verdicts);
    }
  }

  /** Issues a run, after which the outputs depend on `verdicts` and on its success. */
  run(count: PlanCount, blocking: boolean, verdicts: Set<Verdict>): MaybePromise<void> {
    const running = this.program.run(isResident(count) ? count.region : count, blocking);
    if (running) verdicts.add(outcomeVerdict(running));
    this.markOutputs(verdicts);
    return running;
  }

  /** The public result. Disposing it frees what the call allocated. */
  result(): unknown {
    const result = resultOf(this.#job);
    if (this.#job.finish) return this.#job.finish(result as never, this.made);
    if (isResident(result)) return result;
    const { made } = this;
    const dispose = { value: () => disposeAll(made) };
    return Object.defineProperties(result, { dispose, [Symbol.dispose]: dispose });
  }

  /** Frees all but the outputs. */
  release(): void {
    this.#program?.dispose();
    this.#lease.release();
  }
}

export function disposeAll(arrays: readonly ResidentArray[]): void {
  for (const array of arrays) array.dispose();
}
