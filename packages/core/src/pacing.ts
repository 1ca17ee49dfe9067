// Keeps promised calls from holding their thread for longer than a frame.
import { drive, type MaybePromise, type Task } from "./task.ts";

/** Half a frame, so that the piece of work that passes it still ends within one. */
const TURN_MS = 8;

/** Elements that a plain loop, or a copy, gets through in about a millisecond. */
export const SLICE_LENGTH = 1 << 18;

/** When this library first had work in the event loop's current task. */
let turnStart: number | undefined;
let turns = 0;
/** Settles when the last of the paused calls has its turn. */
let waitingLine: Promise<void> = Promise.resolve();

/** Settles in a task of its own, sooner than a timer would. */
export function nextTask(): Promise<void> {
  // Node's own, because test environments hide or fake the global one.
  const immediate = globalThis.process?.getBuiltinModule?.("timers").setImmediate ?? globalThis.setImmediate;
  return new Promise((resolve) => {
    if (immediate) return void immediate(resolve);
    if (!globalThis.MessageChannel) return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

function startTurn(): undefined {
  const turn = ++turns;
  turnStart = performance.now();
  nextTask().then(() => {
    if (turn === turns) turnStart = undefined;
  });
}

/**
 * Called between pieces of long work, each of a few milliseconds at most. It gives a promise to wait for once the event
 * loop is due a turn. All calls share the clock, so a loop of awaited calls takes breaks too. Paused calls go on one to
 * a task, because many that woke together would each do a piece.
 */
export function pause(): Promise<void> | undefined {
  if (turnStart === undefined) return startTurn();
  if (performance.now() - turnStart < TURN_MS) return undefined;
  waitingLine = waitingLine.then(nextTask).then(startTurn);
  return waitingLine;
}

export type SliceWork = (begin: number, end: number) => void;

function* eachSlice(length: number, work: SliceWork, sliceLength: number): Task<void> {
  for (let begin = 0; begin < length; begin += sliceLength) {
    yield pause();
    work(begin, Math.min(begin + sliceLength, length));
  }
}

/** Runs a loop from 0 to `length` on the host, with pauses unless it is short or `blocking`. */
export function inSlices(
  length: number,
  blocking: boolean,
  work: SliceWork,
  sliceLength = SLICE_LENGTH,
): MaybePromise<void> {
  return blocking || length <= sliceLength ? work(0, length) : drive(eachSlice(length, work, sliceLength));
}
