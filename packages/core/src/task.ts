// Work that waits only when an engine makes it wait, so that one piece of code serves promised and synchronous calls.

export type MaybePromise<T> = T | Promise<T>;

/** Yields whatever may be a promise, and goes on once it has settled. */
export type Task<T> = Generator<unknown, T, unknown>;

export function* wait<T>(value: MaybePromise<T>): Task<T> {
  return (yield value) as T;
}

export function drive<T>(task: Task<T>): MaybePromise<T> {
  let step = task.next();
  while (!step.done && !(step.value instanceof Promise)) step = task.next(step.value);
  return step.done ? step.value : resume(task, step);
}

async function resume<T>(task: Task<T>, from: IteratorResult<unknown, T>): Promise<T> {
  let step = from;
  while (!step.done) {
    step = await Promise.resolve(step.value).then(
      (value) => task.next(value),
      (error) => task.throw(error),
    );
  }
  return step.value;
}

export function andThen<T, U>(value: MaybePromise<T>, next: (value: T) => MaybePromise<U>): MaybePromise<U> {
  return value instanceof Promise ? value.then(next) : next(value);
}

export function ignore(): void {}

/** Work that has been started, and must all end before its memory is released. */
export class Started {
  #promises: Promise<unknown>[] | undefined;

  add<T>(work: MaybePromise<T>): MaybePromise<T> {
    if (work instanceof Promise) {
      work.catch(ignore);
      this.#promises ??= [];
      this.#promises.push(work);
    }
    return work;
  }

  /** Waits for all of it, then fails with the earliest failure. */
  finish(): MaybePromise<void> {
    const promises = this.#promises;
    if (!promises) return;
    this.#promises = undefined;
    return Promise.allSettled(promises).then((outcomes) => {
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    });
  }

  /** Waits for all of it, on a path that already has an error to report. */
  drain(): MaybePromise<void> {
    return (this.finish() as Promise<void> | undefined)?.catch(ignore);
  }
}
