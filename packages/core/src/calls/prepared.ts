// A prepared operation: a program that is kept, to be run or recorded many times.
import { checkOptions, invalid, refusal } from "../checks.ts";
import type { Claim } from "../collector.ts";
import { Disposable, disposeAll } from "../disposable.ts";
import { ELEMENTS } from "../elements.ts";
import type { Engine } from "../engine.ts";
import { disposedError } from "../errors.ts";
import { checkCount, type Job } from "../job.ts";
import { Placement, withPlacement } from "../placement.ts";
import { gpuOf } from "../resident/allocation.ts";
import { isResident, ResidentArray } from "../resident/array.ts";
import { clear } from "../resident/create.ts";
import { inTurn, issue } from "../resident/turns.ts";
import type { Session } from "../session.ts";
import { andThen, drive, type MaybePromise, type Task, wait } from "../task.ts";
import { load } from "./load.ts";
import { admit, outputArraysOf, residentArraysOf, residentResultOf, runCountOf, withOutputs } from "./resident.ts";

const RUN_OPTIONS = ["count"] as const;

/** What a run uses. */
export interface RunInputs {
  readonly count: Job["count"];
  readonly arrays: readonly ResidentArray[];
}

function checkTarget(target: unknown): void {
  const encoder = target as { beginComputePass?: unknown; dispatchWorkgroups?: unknown } | undefined;
  if (!(encoder?.beginComputePass ?? encoder?.dispatchWorkgroups)) {
    throw invalid("target", target, "a GPUCommandEncoder or a GPUComputePassEncoder");
  }
}

/** The implementation of `Prepared`. */
export class PreparedOperation extends Disposable {
  readonly result: unknown;
  readonly status: ResidentArray;
  readonly #session: Session;
  readonly #placement: Placement;
  readonly #claim: Claim;
  readonly #name: string;
  readonly #capacity: number | undefined;
  readonly #defaults: RunInputs;
  readonly #outputs: readonly ResidentArray[];
  readonly #owned: readonly ResidentArray[];
  #recorded = false;
  #disposed = false;

  constructor(session: Session, job: Job, placement: Placement, status: ResidentArray, ownsStatus: boolean) {
    super();
    this.result = residentResultOf(job, false);
    this.status = status;
    this.#session = session;
    this.#placement = placement;
    this.#name = nameOf(job);
    this.#capacity = job.capacity;
    this.#defaults = { count: job.count, arrays: [...residentArraysOf(job), status] };
    this.#outputs = outputArraysOf(job);
    this.#owned = ownsStatus ? [...job.madeArrays(), status] : job.madeArrays();
    // Only the engine knows the size of the scratch memory, which is about that of the outputs.
    const bytes = this.#outputs.reduce((sum, { byteLength }) => sum + byteLength, 0);
    this.#claim = session.collector.claim(this, bytes, placement.release.bind(placement));
  }

  get [Symbol.toStringTag](): string {
    return `prepared ${this.#name}`;
  }

  run(options?: unknown): Promise<void> {
    return this.#session.promise(() => this.runAdmitted(this.admit(options, false)));
  }

  record(target: GPUCommandEncoder | GPUComputePassEncoder, options?: unknown): void {
    this.recordAdmitted(target, this.admit(options, true));
  }

  runAdmitted(inputs: RunInputs): MaybePromise<void> {
    return inTurn(inputs.arrays, (issued) => this.#running(inputs, issued));
  }

  recordAdmitted(target: GPUCommandEncoder | GPUComputePassEncoder, { count, arrays }: RunInputs): void {
    const gpu = gpuOf(this.#placement.engine, "record");
    checkTarget(target);
    if (!this.#recorded) {
      this.#recorded = true;
      this.#claim.keep();
      for (const block of this.#placement.blocks) gpu.expose(block);
      for (const { allocation } of arrays) allocation.expose("record");
    }
    if (isResident(count)) count.allocation.expose("record");
    issue(() => this.#placement.program.record?.(target, runCountOf(count)), arrays, this.#outputs);
  }

  dispose(): void {
    this.#disposed = true;
    // Every run takes a turn on `status`.
    andThen(this.status.allocation.turn, () => this.#claim.free());
    disposeAll(this.#owned);
  }

  /** Throws whatever would refuse a run, before any of it is done. */
  admit(options: unknown, immediate: boolean): RunInputs {
    if (this.#disposed) throw disposedError("this prepared operation");
    const given = checkOptions(options, "options", RUN_OPTIONS).count;
    let inputs = this.#defaults;
    if (given !== undefined) {
      if (this.#capacity === undefined)
        throw invalid("count", given, `none, since ${this.#name} takes no count to run`);
      const count = checkCount(given, this.#capacity, true);
      inputs = { count, arrays: isResident(count) ? [...inputs.arrays, count] : inputs.arrays };
    }
    admit(this.#session, inputs.arrays, immediate);
    return inputs;
  }

  *#running({ count, arrays }: RunInputs, issued: () => void): Task<void> {
    const running = issue(() => this.#placement.program.run(runCountOf(count), false), arrays, this.#outputs);
    issued();
    yield running;
  }
}

function nameOf(job: Job): string {
  return job.operation.split("/")[0];
}

function* create(session: Session, engine: Engine, job: Job, shared?: ResidentArray): Task<PreparedOperation> {
  const status = shared ?? ResidentArray.create(session, engine, ELEMENTS.u32, 1);
  const placement = new Placement(engine);
  try {
    load(placement, job, { blocking: false, kept: true, status: status.operand });
    const fresh = [status, ...job.madeArrays()].map(({ operand }) => operand);
    yield* withPlacement(engine, (clearing) => clear(clearing, fresh));
    yield placement.started.finish();
  } catch (error) {
    yield placement.release();
    if (!shared) status.dispose();
    throw error;
  }
  return new PreparedOperation(session, job, placement, status, !shared);
}

function* preparing(session: Session, job: Job, status?: ResidentArray): Task<PreparedOperation> {
  const engine = yield* wait(session.residentEngine());
  const attempt = (): Task<PreparedOperation> =>
    withOutputs(session, engine, job, false, create(session, engine, job, status));
  return yield* session.collector.makeRoomFor(attempt, true);
}

/**
 * Preparing neither reads nor writes the caller's resident arrays, so it takes no turn on them. The stages of a chain
 * are given the chain's `status`.
 */
export function prepare(session: Session, job: Job, status?: ResidentArray): MaybePromise<PreparedOperation> {
  // A call that has no data, such as a map over a number of rows, can be resident.
  job.residentData ??= true;
  if (!job.residentData) {
    throw refusal(`prepare.${nameOf(job)}: got typed data, expected resident arrays; upload() it first`);
  }
  admit(session, residentArraysOf(job), false);
  return drive(preparing(session, job, status));
}
