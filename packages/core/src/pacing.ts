// Keeps promised calls from holding their thread for longer than a frame.

/** Half a frame, so that the piece of work that passes it still ends within one. */
const TURN_MS = 8;

/** When this library first had work in the event loop's current task. */
let turnStart: number | undefined;
let turnEnd: Promise<void> = Promise.resolve();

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

/**
 * Called between pieces of long work, each of a few milliseconds at most. It gives a promise to wait for once the event
 * loop is due a turn. All calls share the clock, so a loop of awaited calls takes breaks too.
 */
export function pause(): Promise<void> | undefined {
  if (turnStart !== undefined) return performance.now() - turnStart < TURN_MS ? undefined : turnEnd.then(pause);
  turnStart = performance.now();
  turnEnd = nextTask().then(() => {
    turnStart = undefined;
  });
  return undefined;
}
