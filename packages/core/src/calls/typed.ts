// A call on typed arrays: upload, run, download; whole or in pieces.
import type { TypedArray } from "../elements.ts";
import type { Engine, MaybePromise, Program, Region } from "../engine.ts";
import { faultError } from "../faults.ts";
import { type Job, type Output, type Pieces, type Placer, resultOf, subregion } from "../job.ts";
import type { Operand } from "../operands.ts";
import type { Session } from "../session.ts";
import { andThen, drive, Started, type Task } from "../task.ts";
import { newArray, watchLengths } from "../views.ts";
import { Lease } from "./lease.ts";

/** Calls below this size do not wait for their turn: even thousands of them hold little memory. */
const SMALL_CALL_BYTES = 1 << 16;
const ZERO_WORD = new Uint32Array(1);

interface Transfer {
  readonly region: Region;
  readonly array: TypedArray;
}

class TypedPlacer extends Lease implements Placer {
  readonly uploads: Transfer[] = [];
  readonly downloads: Transfer[] = [];
  faultWord: Region | undefined;
  readonly #count: number | undefined;

  constructor(engine: Engine, count: number | undefined) {
    super(engine);
    this.#count = count;
  }

  input(operand: Operand): Region {
    return this.#place(this.uploads, operand as TypedArray, 0);
  }

  counted(operand: Operand, width = 1): Region {
    return this.#place(this.uploads, operand as TypedArray, width);
  }

  output({ array, kind }: Output): Region {
    const region = this.#place(this.downloads, array as TypedArray, kind === "counted" ? 1 : 0);
    if (kind === "updated") this.uploads.push({ region, array: array as TypedArray });
    return region;
  }

  scratch(byteLength: number): Region {
    return this.take(byteLength);
  }

  faults(): Region {
    this.faultWord ??= this.input(ZERO_WORD);
    return this.faultWord;
  }

  /** With a `width`, only count·width elements travel. */
  #place(transfers: Transfer[], whole: TypedArray, width: number): Region {
    const region = this.take(whole.byteLength);
    if (width === 0 || this.#count === undefined) {
      transfers.push({ region, array: whole });
    } else {
      const array = whole.subarray(0, this.#count * width);
      transfers.push({ region: subregion(region, 0, array.byteLength), array });
    }
    return region;
  }
}

class TypedCall implements Pieces {
  readonly bytes: number;
  readonly maxBytes: number;
  readonly #engine: Engine;
  readonly #blocking: boolean;
  readonly #checkUnchanged: () => void;

  constructor(engine: Engine, blocking: boolean, checkUnchanged: () => void) {
    this.bytes = engine.pieceBytes();
    this.maxBytes = engine.maxBytes;
    this.#engine = engine;
    this.#blocking = blocking;
    this.#checkUnchanged = checkUnchanged;
  }

  start(job: Job): MaybePromise<void> {
    this.#checkUnchanged();
    const pieces = job.split?.(this);
    return drive(pieces ? this.#guard(pieces) : this.#whole(job, this.#checkUnchanged));
  }

  /** A piece watches only its own arrays, since the call may have a million. `#guard` checks them all at the end. */
  run(job: Job): MaybePromise<void> {
    return drive(this.#whole(job, watchLengths(arraysOf(job))));
  }

  *overlap(jobs: Iterable<Job>): Task<void> {
    const started = new Started();
    try {
      let previous: MaybePromise<void> | undefined;
      for (const job of jobs) {
        const current = started.add(this.run(job));
        if (previous) yield previous;
        previous = current;
      }
      yield started.finish();
    } finally {
      yield started.drain();
    }
  }

  /** Cutting a piece from a detached array throws a TypeError, which should name its cause instead. */
  *#guard(pieces: Task<void>): Task<void> {
    try {
      yield* pieces;
    } finally {
      this.#checkUnchanged();
    }
  }

  *#whole(job: Job, checkUnchanged: () => void): Task<void> {
    const engine = this.#engine;
    const count = job.count as number | undefined;
    const place = new TypedPlacer(engine, count);
    const started = new Started();
    let preparing: MaybePromise<Program> | undefined;
    try {
      preparing = started.add(engine.prepare(job.steps(place), { capacity: job.capacity ?? 0 }));
      for (const { region, array } of place.uploads) started.add(engine.write(region, array));
      const program = (preparing instanceof Promise ? yield preparing : preparing) as Program;
      const uploading = started.finish();
      if (uploading) yield uploading;
      const running = program.run(count, this.#blocking);
      if (running) yield running;
      // The caller's `out` is touched only once the data is known to be sound.
      if (place.faultWord) yield* throwFault(engine, place.faultWord, job);
      checkUnchanged();
      for (const { region, array } of place.downloads) started.add(engine.read(region, array));
      const downloading = started.finish();
      if (downloading) yield downloading;
    } finally {
      const draining = started.drain();
      if (draining) yield draining;
      if (preparing) started.add(andThen(preparing, disposeProgram));
      place.release();
      checkUnchanged();
    }
  }
}

function arraysOf(job: Job): Operand[] {
  const arrays: Operand[] = [];
  for (const output of job.outputs) arrays.push(output.array as Operand);
  for (const input of job.inputs) if (input) arrays.push(input);
  return arrays;
}

function disposeProgram(program: Program): void {
  program.dispose();
}

function* throwFault(engine: Engine, word: Region, job: Job): Task<void> {
  const status = new Uint32Array(1);
  yield engine.read(word, status);
  if (status[0] === 0) return;
  job.explain?.();
  throw faultError(status[0]);
}

export function callTyped(session: Session, job: Job, blocking: boolean): MaybePromise<unknown> {
  for (const output of job.outputs) output.array ??= newArray(output.element, output.length);
  const arrays = arraysOf(job);
  let bytes = 0;
  for (const array of arrays) bytes += array.byteLength;
  const checkUnchanged = watchLengths(arrays);
  const { operation } = job;
  const call = (): MaybePromise<void> =>
    session.router.route({ operation, bytes, blocking }, (engine) =>
      new TypedCall(engine, blocking, checkUnchanged).start(job),
    );
  return andThen(blocking || bytes < SMALL_CALL_BYTES ? call() : session.inTurn(call), () => {
    const result = resultOf(job);
    return job.finish ? job.finish(result as never, []) : result;
  });
}
