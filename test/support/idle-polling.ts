// Dawn waits for its GPU by calling `setImmediate` without a pause, which takes a whole core from a software GPU and
// from the other test worker. A short sleep in each poll gives that core back.
const SLEEP_MS = 0.2;
const neverWoken = new Int32Array(new SharedArrayBuffer(4));
const schedule = globalThis.setImmediate;

/** An addon's function is native and has a prototype. Bound functions and a promise's `resolve` have none. */
const isFromAddon = (callback) => "prototype" in callback && String(callback).endsWith("{ [native code] }");

function setImmediateWithSleep(callback, ...args) {
  if (isFromAddon(callback)) Atomics.wait(neverWoken, 0, 0, SLEEP_MS);
  return schedule(callback, ...args);
}

// This file runs again before each test file of a worker.
if (schedule.name !== setImmediateWithSleep.name) globalThis.setImmediate = setImmediateWithSleep;
