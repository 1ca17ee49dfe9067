// A chain: several prepared operations that are run, recorded and disposed as one.
import { invalid, refusal } from "../checks.ts";
import { Disposable, disposeAll } from "../disposable.ts";
import type { TypedArray } from "../elements.ts";
import { disposedError } from "../errors.ts";
import { jobOf, type Operation } from "../operation.ts";
import type { ResidentArray } from "../resident/array.ts";
import { alloc, upload } from "../resident/create.ts";
import type { Session } from "../session.ts";
import { drive, ignore, type MaybePromise } from "../task.ts";
import { PreparedOperation, prepare, type RunInputs } from "./prepared.ts";

type Part = PreparedOperation | ResidentArray;

/** The implementation of `Chain`. */
class PreparedChain extends Disposable {
  readonly result: unknown;
  readonly status: ResidentArray;
  readonly #session: Session;
  readonly #parts: readonly Part[];
  readonly #stages: readonly PreparedOperation[];
  #disposed = false;

  constructor(session: Session, result: unknown, status: ResidentArray, parts: readonly Part[]) {
    super();
    this.result = result;
    this.status = status;
    this.#session = session;
    this.#parts = parts;
    this.#stages = parts.filter((part) => part instanceof PreparedOperation);
  }

  get [Symbol.toStringTag](): string {
    return "prepared chain";
  }

  run(options?: unknown): Promise<void> {
    return this.#session.promise(() => {
      const inputs = this.#admit(options, false);
      // Every stage takes its turn now, so no later call comes between two of them. Those after one that fails still
      // run, which marks their outputs as faulty.
      const runs = this.#stages.map((stage, i) => this.#session.promise(() => stage.runAdmitted(inputs[i])));
      return Promise.all(runs).then(ignore);
    });
  }

  record(target: GPUCommandEncoder | GPUComputePassEncoder, options?: unknown): void {
    const inputs = this.#admit(options, true);
    for (const [i, stage] of this.#stages.entries()) stage.recordAdmitted(target, inputs[i]);
  }

  dispose(): void {
    this.#disposed = true;
    disposeAll([...this.#parts, this.status]);
  }

  /** A chain that is refused does nothing, not half of its stages. */
  #admit(options: unknown, immediate: boolean): RunInputs[] {
    if (this.#disposed) throw disposedError("this chain");
    if (options !== undefined) {
      throw invalid("options", options, "none; give the stages a resident count, and write to that before a run");
    }
    return this.#stages.map((stage) => stage.admit(undefined, immediate));
  }
}

export async function prepareChain(
  session: Session,
  operations: Readonly<Record<string, Operation>>,
  build: unknown,
): Promise<PreparedChain> {
  if (typeof build !== "function") throw invalid("build", build, "a function, such as (chain) => chain.scan(values)");
  const status = await drive(alloc(session, Uint32Array, 1));
  // In the order of the calls, whichever finishes first.
  const started: Promise<Part>[] = [];
  let building = true;

  const refuseLateCall = (): never => {
    throw refusal("got a call on a chain whose function has ended; await every call inside it");
  };
  const add = (start: () => MaybePromise<Part>): Promise<unknown> => {
    if (!building) return session.promise(refuseLateCall);
    const part = session.promise(start);
    started.push(part);
    const arrays = part.then((made) => (made instanceof PreparedOperation ? made.result : made));
    // The whole chain rejects with a part's error, so that is reported even if `build` never awaits the part.
    arrays.catch(ignore);
    return arrays;
  };
  const methods = Object.entries(operations).map(([name, operation]) => [
    name,
    (first: unknown, second: unknown, third: unknown, fourth: unknown) =>
      add(() => prepare(session, jobOf(name, operation, first, second, third, fourth), status)),
  ]);
  const builder = {
    ...Object.fromEntries(methods),
    upload: (source: TypedArray) => add(() => drive(upload(session, source))),
    alloc: (type: unknown, length: unknown) => add(() => drive(alloc(session, type, length))),
  };

  try {
    const result = await build(builder);
    building = false;
    return new PreparedChain(session, result, status, await Promise.all(started));
  } catch (error) {
    building = false;
    for (const part of await Promise.allSettled(started)) if (part.status === "fulfilled") part.value.dispose();
    status.dispose();
    throw error;
  }
}
