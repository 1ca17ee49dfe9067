// The public object: every operation, in every calling style, over one router.
import { loadBvh } from "./bvh/load.ts";
import { callJob } from "./calls/call.ts";
import { prepareChain } from "./calls/chain.ts";
import { Repeats } from "./calls/repeats.ts";
import { Disposable, disposeKey } from "./disposable.ts";
import type { TypedArray } from "./elements.ts";
import type { Router } from "./engine.ts";
import { createHasher } from "./hashing/hasher.ts";
import type { Compute, OperationName, Operations, WasmCompute } from "./interface.ts";
import { jobOf, type Operation, type Style } from "./operation.ts";
import * as operations from "./operations/index.ts";
import { alloc, upload, wrap } from "./resident/create.ts";
import { Session } from "./session.ts";
import { drive } from "./task.ts";

export const OPERATIONS: Readonly<Record<OperationName, Operation>> = operations;

type Method = (first: unknown, second: unknown, third: unknown, fourth: unknown) => unknown;

function methodOf(session: Session, style: Style, name: string, operation: Operation): Method {
  const repeats = style === "prepared" ? undefined : new Repeats(session, operation);
  const call: Method = (first, second, third, fourth) => {
    session.checkOpen();
    const special = operation.call?.(session, style, first, second);
    if (special !== undefined) return special;
    const repeated = repeats?.repeat(first, second, third);
    if (repeated !== undefined) return repeated;
    const job = jobOf(name, operation, first, second, third, fourth);
    const result = callJob(session, job, style);
    if (!(result instanceof Promise || job.mixed)) repeats?.offer(job, first, second, third);
    return result;
  };
  return style === "sync"
    ? call
    : (first, second, third, fourth) => session.promise(() => call(first, second, third, fourth));
}

function operationsIn<S extends Style>(session: Session, style: S): Operations<S> {
  const methods = Object.entries(OPERATIONS).map(([name, operation]) => [
    name,
    methodOf(session, style, name, operation),
  ]);
  return Object.fromEntries(methods);
}

function computeFor(session: Session): Compute {
  const { router } = session;
  const dispose = (): void => session.dispose();
  const compute: Record<Exclude<keyof Compute, symbol>, unknown> = {
    get info() {
      return router.info;
    },
    get device() {
      return router.gpu?.device;
    },
    ...operationsIn(session, "promised"),
    prepare: {
      ...operationsIn(session, "prepared"),
      chain: (build: unknown) => session.promise(() => prepareChain(session, OPERATIONS, build)),
    },
    upload: (source: TypedArray) => session.promise(() => drive(upload(session, source))),
    alloc: (type: unknown, length: unknown) => session.promise(() => drive(alloc(session, type, length))),
    wrap: (range: unknown, type: unknown) => wrap(session, range, type),
    createHasher: (options: unknown) => createHasher(session, options, false),
    loadBvh: (nodes: unknown, layout: unknown) => session.promise(() => drive(loadBvh(session, nodes, layout))),
    kernelSources: () => session.promise(() => router.kernelSources()),
    dispose,
  };
  Disposable.supportUsing();
  return Object.assign(compute, { [disposeKey()]: dispose }) as unknown as Compute;
}

export function computeOn(router: Router): Compute {
  return computeFor(new Session(router));
}

/** For a router that can finish any call on the calling thread. */
export function createSyncCompute(router: Router): WasmCompute {
  const session = new Session(router);
  const sync: Record<keyof WasmCompute["sync"], unknown> = {
    ...operationsIn(session, "sync"),
    createHasher: (options: unknown) => createHasher(session, options, true),
  };
  return Object.assign(computeFor(session), { sync }) as WasmCompute;
}
