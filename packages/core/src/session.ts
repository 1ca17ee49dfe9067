import { refusal } from "./checks.ts";
import type { Engine, MaybePromise, Router } from "./engine.ts";
import { type ComputeError, disposedError } from "./errors.ts";
import { Home } from "./resident/home.ts";
import { andThen, ignore } from "./task.ts";

/** The state behind one `Compute`: its router, its pending calls and the home of its resident arrays. */
export class Session {
  readonly router: Router;
  #disposed = false;
  #home: Home | undefined;
  #lastTurn: Promise<void> | undefined;
  readonly #pending = new Set<(error: ComputeError) => void>();

  constructor(router: Router) {
    this.router = router;
  }

  checkOpen(): void {
    if (this.#disposed) throw disposedError();
  }

  home(immediate = false): MaybePromise<Home> {
    return this.#home ?? andThen(this.router.resident(immediate), (engine) => this.#settleIn(engine));
  }

  /** For callers that cannot wait for a backend to start. */
  homeNow(caller: string): Home {
    const home = this.home(true);
    if (!(home instanceof Promise)) return home;
    home.catch(ignore);
    throw refusal(`${caller}: the backend for resident arrays has not started; await upload() or alloc() first`);
  }

  #settleIn(engine: Engine): Home {
    this.checkOpen();
    this.#home ??= new Home(engine, this);
    return this.#home;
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

  /** Large calls take turns, so that many unawaited ones need no more memory than one. */
  inTurn<T>(call: () => MaybePromise<T>): MaybePromise<T> {
    const work = this.#lastTurn
      ? this.#lastTurn.then(() => {
          this.checkOpen();
          return call();
        })
      : call();
    if (work instanceof Promise) {
      const end = (): void => {
        if (this.#lastTurn === turn) this.#lastTurn = undefined;
      };
      const turn = work.then(end, end);
      this.#lastTurn = turn;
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
