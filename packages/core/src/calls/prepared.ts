// A prepared operation: a plan that is kept, to be run or recorded many times.
import { checkOptions, invalid, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { MaybePromise, Region } from "../engine.ts";
import { disposedError } from "../errors.ts";
import type { Job } from "../job.ts";
import { checkCount, isResident } from "../operands.ts";
import type { ResidentArray } from "../resident/array.ts";
import type { Home } from "../resident/home.ts";
import { LiveVerdict, type Verdict } from "../resident/verdict.ts";
import type { Session } from "../session.ts";
import { ignore, type Task } from "../task.ts";
import { disposeAll, type PlanCount, ResidentPlan, residentArraysOf } from "./plan.ts";
import { whenJobsTurn } from "./resident.ts";

const RUN_OPTIONS = ["count"] as const;

class PreparedOperation {
  result: unknown;
  readonly status: ResidentArray;
  readonly #home: Home;
  readonly #job: Job;
  readonly #plan: ResidentPlan;
  #arrays: ResidentArray[] = [];
  /** The faults of the latest run, which `status` gathers. */
  #faults: LiveVerdict | undefined;
  #recorded = false;
  #disposed = false;

  private constructor(home: Home, job: Job) {
    this.#home = home;
    this.#job = job;
    this.status = home.create(ELEMENTS.u32, 1);
    this.#plan = new ResidentPlan(home, job, () => {
      this.#faults ??= new LiveVerdict(home.engine, this.#plan.scratch(4));
      return this.#faults.live as Region;
    });
  }

  static *create(home: Home, job: Job, issued: () => void): Task<PreparedOperation> {
    // Preparing touches none of the caller's arrays, so calls on them need not wait for the compiler.
    issued();
    const operation = new PreparedOperation(home, job);
    try {
      yield* operation.#prepare();
    } catch (error) {
      operation.#plan.release();
      disposeAll([operation.status, ...operation.#plan.made]);
      throw error;
    }
    return operation;
  }

  *#prepare(): Task<void> {
    const plan = this.#plan;
    const status = this.status.region;
    const steps = this.#job.steps(plan);
    const word = this.#faults?.live;
    if (word) {
      steps.unshift({ kind: "clear", target: word });
      steps.push({ kind: "flag", source: word, target: status });
    }
    yield* plan.prepare(steps, { status, kept: true });
    yield* this.#home.clear([status, ...(word ? [word] : []), ...plan.made.map(({ region }) => region)]);
    this.#arrays = [...residentArraysOf(this.#job), this.status];
    this.result = plan.result();
  }

  run(options?: unknown): Promise<void> {
    return this.#home.session.promise(() => {
      const { count, arrays } = this.#admit(options, false);
      return this.#home.inOrder(arrays, (issued) => this.#run(count, issued));
    });
  }

  record(target: GPUCommandEncoder | GPUComputePassEncoder, options?: unknown): void {
    const { count, arrays } = this.#admit(options, true);
    for (const array of this.#recorded ? arrays.slice(this.#arrays.length) : arrays) this.#home.expose(array, "record");
    this.#recorded = true;
    const encoder = target as { beginComputePass?: unknown; dispatchWorkgroups?: unknown } | undefined;
    if (!(encoder?.beginComputePass ?? encoder?.dispatchWorkgroups)) {
      throw invalid("target", target, "a GPUCommandEncoder or a GPUComputePassEncoder");
    }
    this.#plan.program.record?.(target, isResident(count) ? count.region : count);
    this.#plan.markOutputs(this.#verdicts(count));
  }

  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    // After its own runs, and after calls on its results, which read its fault word. Idle arrays may be freed already.
    const busy = this.#arrays.filter(({ allocation }) => allocation.turn);
    const releasing = this.#home.inOrder(busy, () => this.#release());
    if (releasing) releasing.catch(ignore);
    disposeAll([this.status, ...this.#plan.made]);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #admit(options: unknown, immediate: boolean): { count: PlanCount; arrays: ResidentArray[] } {
    if (this.#disposed) throw disposedError("this prepared operation");
    const given = checkOptions(options, "options", RUN_OPTIONS).count;
    const { capacity, operation } = this.#job;
    if (given !== undefined && capacity === undefined) {
      throw invalid("count", given, `none, since ${operation.split("/")[0]} takes no count when it runs`);
    }
    const count = checkCount(given, capacity ?? 0, true) ?? this.#job.count;
    const arrays = isResident(count) ? [...this.#arrays, count] : this.#arrays;
    this.#home.admit(arrays, immediate);
    return { count, arrays };
  }

  #verdicts(count: PlanCount): Set<Verdict> {
    const verdicts = this.#plan.inherited(count);
    return this.#faults ? verdicts.add(this.#faults) : verdicts;
  }

  *#run(count: PlanCount, issued: () => void): Task<void> {
    const running = this.#plan.run(count, false, this.#verdicts(count));
    issued();
    yield running;
  }

  *#release(): Task<void> {
    yield this.#faults?.freeze();
    this.#plan.release();
  }
}

export function prepare(session: Session, job: Job): MaybePromise<unknown> {
  if (!job.resident || job.typedData) {
    throw refusal(
      `prepare.${job.operation.split("/")[0]}: got typed data, expected resident arrays; upload() it first`,
    );
  }
  return whenJobsTurn(session, job, false, (home, issued) => PreparedOperation.create(home, job, issued));
}
