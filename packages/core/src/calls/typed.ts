// A call on typed arrays: upload, run, download; whole or in pieces.
import type { Engine } from "../engine.ts";
import { fromRow, placeOfFault } from "../faults.ts";
import type { Job, JobArray, Piece, PieceRunner } from "../job.ts";
import { rowsOf } from "../operand.ts";
import { pause } from "../pacing.ts";
import { Placement } from "../placement.ts";
import type { Session } from "../session.ts";
import { drive, type MaybePromise, Started, type Task, wait } from "../task.ts";
import { newArray } from "../views.ts";
import { checkIntact, checkJobIntact, load, usedArray, usedOperand } from "./load.ts";

/** Calls below this size do not queue: even thousands of them hold little memory. */
export const SMALL_CALL_BYTES = 1 << 16;

class TypedCall implements PieceRunner {
  declare readonly engine: Engine;
  declare readonly blocking: boolean;
  declare readonly trial: boolean;

  constructor(engine: Engine, blocking: boolean, trial: boolean) {
    this.engine = engine;
    this.blocking = blocking;
    this.trial = trial;
  }

  get bytes(): number {
    return this.engine.pieceBytes();
  }

  get maxBytes(): number {
    return this.engine.maxBytes;
  }

  run(piece: Piece): MaybePromise<void> {
    return drive(this.running(piece, !this.blocking));
  }

  *overlap(pieces: Iterable<Piece>): Task<void> {
    const started = new Started();
    try {
      let previous: MaybePromise<void> | undefined;
      for (const piece of pieces) {
        const current = started.add(this.run(piece));
        if (previous) yield previous;
        previous = current;
      }
      yield started.finish();
    } finally {
      yield started.drain();
    }
  }

  /** It yields only promises, since each yield would cost a small call a twentieth of its time. */
  *running(piece: Piece, pausesAfter: boolean): Task<void> {
    const placement = new Placement(this.engine);
    try {
      load(placement, piece, this);
      const loading = placement.started.finish();
      if (loading) yield loading;
      const running = placement.program.run(piece.count as number | undefined, this.blocking);
      if (running) yield running;
      if (loading || running) checkIntact(piece.outputs);
      // The outputs of a faulty run are all faulty, so none of them reaches the caller.
      for (const output of piece.outputs) placement.started.add(this.download(output, piece));
      const downloading = placement.started.finish();
      if (downloading) yield downloading;
    } catch (error) {
      throw fromRow(error, piece.firstRow ?? 0);
    } finally {
      const releasing = placement.release();
      if (releasing) yield releasing;
    }
    if (pausesAfter) yield pause();
  }

  download(output: JobArray, { count }: Piece): MaybePromise<void> {
    const { engine, blocking } = this;
    if (!this.trial || !output.given)
      return engine.read(usedOperand(output, count), usedArray(output, count), blocking);
    // One row shows a fault as well as all of them.
    const rows = Math.min(1, output.rows);
    return engine.read(rowsOf(output.operand, 0, rows), newArray(output.element, rows * output.width), blocking);
  }
}

function* inPieces(job: Job, pieces: Task<void>, { engine, blocking }: TypedCall): Task<void> {
  if (job.piecesMayFault && job.outputs.some(({ given }) => given)) {
    yield* job.split?.(new TypedCall(engine, blocking, true)) as Task<void>;
  }
  yield* pieces;
}

function startOn(engine: Engine, job: Job, blocking: boolean): MaybePromise<void> {
  if (!blocking) checkJobIntact(job);
  const call = new TypedCall(engine, blocking, false);
  const pieces = job.split?.(call);
  return drive(pieces ? inPieces(job, pieces, call) : call.running(job, false));
}

/** Puts the cause in place of its symptom: an array that was detached, or the element that is at fault. */
function explain(job: Job, error: unknown): never {
  checkJobIntact(job);
  const place = placeOfFault(error);
  if (place) job.explain?.(place.row, place.kind);
  throw error;
}

/** Routes the job, once its contents have been checked. */
function schedule(session: Session, job: Job, blocking: boolean, chosen?: Engine): MaybePromise<void> {
  for (const output of job.outputs) output.array ??= newArray(output.element, output.rows * output.width);
  const bytes = job.byteLength();
  const runOn = (engine: Engine): MaybePromise<void> => startOn(engine, job, blocking);
  const start = (): MaybePromise<void> =>
    chosen ? runOn(chosen) : session.router.route({ operation: job.operation, bytes, blocking }, runOn);
  if (blocking || bytes < SMALL_CALL_BYTES) return start();
  return session.queueLargeCall(() => drive(session.collector.makeRoomFor(() => wait(start()), true)));
}

export function resultOf(job: Job, blocking: boolean): unknown {
  return job.finish ? job.finish(job.result() as never, blocking) : job.result();
}

/** Without an `engine`, the router picks one. */
export function callTyped(session: Session, job: Job, blocking: boolean, engine?: Engine): MaybePromise<unknown> {
  const checking = job.checks && drive(job.checkContents(blocking));
  let work: MaybePromise<void>;
  try {
    work = checking
      ? checking.then(() => schedule(session, job, blocking, engine))
      : schedule(session, job, blocking, engine);
  } catch (error) {
    return explain(job, error);
  }
  if (!work) return resultOf(job, blocking);
  return work.then(
    () => {
      checkJobIntact(job);
      return resultOf(job, blocking);
    },
    (error) => explain(job, error),
  );
}
