// The public object: every operation, in every calling style, over one router.
import { loadBvh } from "./bvh/load.ts";
import { callJob } from "./calls/call.ts";
import { prepare } from "./calls/prepared.ts";
import type { TypedArray } from "./elements.ts";
import type { MaybePromise, Router } from "./engine.ts";
import { hash } from "./hashing/call.ts";
import { createHasher } from "./hashing/hasher.ts";
import type { Compute, Operations, Style, WasmCompute } from "./interface.ts";
import type { Job } from "./job.ts";
import { blit } from "./operations/blit.ts";
import { buildBvh } from "./operations/build-bvh.ts";
import { compact } from "./operations/compact.ts";
import { countingSort } from "./operations/counting-sort.ts";
import { gather } from "./operations/gather.ts";
import { hashMany } from "./operations/hash-many.ts";
import { histogram } from "./operations/histogram.ts";
import { refit } from "./operations/refit.ts";
import { reduce, scan } from "./operations/scan.ts";
import { scatter } from "./operations/scatter.ts";
import { scatterMatches } from "./operations/scatter-matches.ts";
import { radixSort } from "./operations/sort.ts";
import { allocating, uploading, wrap } from "./resident/create.ts";
import { Session } from "./session.ts";
import { drive } from "./task.ts";

type Call<Result> = (first: unknown, second: unknown, third: unknown) => Result;

const JOBS: Record<Exclude<keyof Operations<Style>, "hash">, Call<Job>> = {
  blit,
  buildBvh,
  compact,
  countingSort,
  gather,
  hashMany,
  histogram,
  radixSort,
  reduce,
  refit,
  scan,
  scatter,
  scatterMatches,
};

function operationsIn<S extends Style>(session: Session, style: S): Operations<S> {
  const deliver = (call: Call<MaybePromise<unknown>>): Call<unknown> =>
    style === "sync"
      ? (first, second, third) => {
          session.checkOpen();
          return call(first, second, third);
        }
      : (first, second, third) => session.promise(() => call(first, second, third));
  const start = (job: Job): MaybePromise<unknown> =>
    style === "prepared" ? prepare(session, job) : callJob(session, job, style === "sync");

  return Object.fromEntries([
    ["hash", deliver((data, options) => hash(session, style, data, options))],
    ...Object.entries(JOBS).map(([name, check]) => [
      name,
      deliver((first, second, third) => start(check(first, second, third))),
    ]),
  ]);
}

function computeFor(session: Session): Compute {
  const { router } = session;
  const dispose = (): void => session.dispose();
  const compute: Record<keyof Compute, unknown> = {
    get info() {
      return router.info;
    },
    get device() {
      return router.gpu?.device;
    },
    ...operationsIn(session, "promised"),
    prepare: operationsIn(session, "prepared"),
    upload: (source: TypedArray) => session.promise(() => drive(uploading(session, source))),
    alloc: (type: unknown, length: unknown) => session.promise(() => drive(allocating(session, type, length))),
    wrap: (range: unknown, type: unknown) => wrap(session, range, type),
    createHasher: (options: unknown) => createHasher(session, options),
    loadBvh: (nodes: unknown, layout: unknown) => session.promise(() => drive(loadBvh(session, nodes, layout))),
    kernelSources: () => session.promise(() => router.kernelSources()),
    dispose,
    [Symbol.dispose]: dispose,
  };
  return compute as Compute;
}

export function computeOn(router: Router): Compute {
  return computeFor(new Session(router));
}

/** For a router that can finish any call on the calling thread. */
export function createSyncCompute(router: Router): WasmCompute {
  const session = new Session(router);
  return Object.assign(computeFor(session), { sync: operationsIn(session, "sync") });
}
