import { refusal } from "./checks.ts";
import { Collector } from "./collector.ts";
import type { Engine, Router } from "./engine.ts";
import { type ComputeError, disposedError } from "./errors.ts";
import { andThen, ignore, type MaybePromise } from "./task.ts";

/** The state behind one `Compute`. */
export class Session {
  readonly router: Router;
  readonly collector = new Collector();
  #disposed = false;
  #residentEngine: Engine | undefined;
  #lastLargeCall: Promise<void> | undefined;
  readonly #pending = new Set<(error: ComputeError) => void>();

  constructor(router: Router) {
    this.router = router;
  }

  checkOpen(): void {
    if (this.#disposed) throw disposedError();
  }

  /** The engine that holds resident arrays. It is a promise only before the first of them exists. */
  residentEngine(immediate = false): MaybePromise<Engine> {
    return (
      this.#residentEngine ??
      andThen(this.router.resident(immediate), (engine) => {
        this.checkOpen();
        this.#residentEngine = engine;
        return engine;
      })
    );
  }

  /** For callers that cannot wait for a backend to start. */
  residentEngineNow(caller: string): Engine {
    const engine = this.residentEngine(true);
    if (!(engine instanceof Promise)) return engine;
    engine.catch(ignore);
    throw refusal(`${caller}: the backend for resident arrays has not started; await upload() or alloc() first`);
  }

  /** Runs a public call: errors become rejections, and `dispose()` rejects it while it is pending. */
  promise<T>(call: () => MaybePromise<T>): Promise<T> {
    let work: MaybePromise<T>;
    try {
      this.checkOpen();
      work = call();
    } catch (error) {
      return Promise.reject(error);
    }
    if (!(work instanceof Promise)) return Promise.resolve(work);
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      (work as Promise<T>).then(resolve, reject).then(() => this.#pending.delete(reject));
    });
  }

  /** Large calls on typed arrays run one after another, so that many unawaited ones need no more memory than one. */
  queueLargeCall<T>(call: () => MaybePromise<T>): MaybePromise<T> {
    const work = andThen(this.#lastLargeCall, () => {
      this.checkOpen();
      return call();
    });
    if (work instanceof Promise) {
      const leaveQueue = (): void => {
        if (this.#lastLargeCall === ended) this.#lastLargeCall = undefined;
      };
      const ended = work.then(leaveQueue, leaveQueue);
      this.#lastLargeCall = ended;
    }
    return work;
  }

  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    for (const reject of this.#pending) reject(disposedError());
    this.#pending.clear();
    this.router.dispose();
  }
}
