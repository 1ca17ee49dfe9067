import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { firstDifference } from "@samebits/conformance";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import type { WasmEngine } from "../src/engine.ts";
import { sharedKernels } from "../src/kernels.ts";
import { createWasmRouter } from "../src/router.ts";
import { Board, type Letter, type WorkerSetup } from "../src/threads/board.ts";
import { findThreadHost, type Thread, type ThreadEvents, type ThreadHost } from "../src/threads/host.ts";
import { WORKER_IDLE_MS } from "../src/tuning.ts";
import { parallel } from "../src/work.ts";
import { computeFor, engineFor, hurryClock, words } from "./support.ts";

const keys = words(1 << 19);
const sorted = keys.toSorted();

interface Started {
  readonly events: ThreadEvents;
  readonly thread: Thread;
  board: Board;
  index: number;
  /** The libraries that it has been taught and has not forgotten. */
  readonly libraries: Set<number>;
  held: boolean;
  stopped: boolean;
}

/** A host that records its workers. Unless they are `real`, the test plays them. */
async function recordingHost(real: boolean): Promise<ThreadHost & { started: Started[] }> {
  const host = await findThreadHost();
  const started: Started[] = [];
  const start = (events: ThreadEvents): Thread => {
    const thread = real ? host.start(events) : { send: () => {}, hold: () => {}, stop: () => {} };
    const record = { events, thread, libraries: new Set(), held: false, stopped: false } as Started;
    started.push(record);
    return {
      send(message: WorkerSetup | Letter) {
        if ("board" in message) Object.assign(record, { board: new Board(message.board), index: message.index });
        else record.libraries[message.parts ? "add" : "delete"](message.libraryId);
        thread.send(message);
      },
      hold(held) {
        record.held = held;
        thread.hold(held);
      },
      stop() {
        record.stopped = true;
        thread.stop();
      },
    };
  };
  return { ...host, start, started };
}

/** Lets the event loop run until a loop is posted. Under `hurryClock` the caller takes one share in each turn. */
async function nextLoop({ started }: { started: Started[] }, workers = 1, isTooLate = () => false): Promise<void> {
  while (started.length < workers || !(started[0].board.hasShares(started[0].board.oldestSlot) || isTooLate())) {
    await new Promise(setImmediate);
  }
}

/** Plays a worker that claims every share of the posted loop, does none, and stays in its slot. */
function swallowLoop({ board, index }: Started): void {
  board.setSlotOf(index, board.oldestSlot);
  board.withdraw(board.oldestSlot);
}

/** Holds the calling thread until real workers have claimed every share of the posted loop. */
function leaveToWorkers({ board }: Started): void {
  const deadline = Date.now() + 60_000;
  while (board.hasShares(board.oldestSlot) && Date.now() < deadline);
  expect(board.hasShares(board.oldestSlot)).toBe(false);
}

function running({ started }: { started: Started[] }): number {
  return started.filter(({ stopped }) => !stopped).length;
}

afterEach(() => vi.useRealTimers());

test("workers start on first need, one in each turn if that is slow, and take shares while the caller is busy", async () => {
  const host = await recordingHost(true);
  const compute = await computeFor({ threads: 4 }, { host });
  await compute.radixSort(keys.subarray(0, 1000));
  expect(host.started).toHaveLength(0);

  hurryClock();
  const sorting = compute.radixSort(keys);
  await nextLoop(host);
  expect(host.started.length).toBeLessThan(3);
  await nextLoop(host, 3);
  leaveToWorkers(host.started[0]);
  expect(firstDifference(sorted, (await sorting).keys)).toBeUndefined();
});

test("ten Computes share one set of workers, each within its own limit", async () => {
  const host = await recordingHost(true);
  const limits = [2, 4, 4, 4, 4, 4, 4, 4, 3, 2];
  const computes = await Promise.all(limits.map((threads) => computeFor({ threads }, { host })));
  const inputs = limits.map((_, i) => keys.subarray(i));
  const digests = await Promise.all(computes.map((compute, i) => compute.hash(inputs[i])));
  expect(digests).toEqual(inputs.map((input) => computes[0].sync.hash(input)));
  await vi.waitUntil(() => host.started.length >= 3);
  expect(host.started.map(({ libraries }) => libraries.size)).toEqual([10, 8, 7]);
  expect(computes.map(({ info }) => info.threads)).toEqual(limits);
});

test("disposing one Compute ends the workers that hold its memory, and another's pending call goes on", async () => {
  const host = await recordingHost(true);
  const [leaving, staying] = [await computeFor({ threads: 2 }, { host }), await computeFor({ threads: 2 }, { host })];
  await leaving.hash(keys);
  hurryClock();
  const sorting = staying.radixSort(keys);
  await nextLoop(host);
  const doomed = leaving.radixSort(keys);
  await new Promise(setImmediate);
  leaving.dispose();
  await expect(doomed).rejects.toMatchObject({ code: "DISPOSED" });
  expect(firstDifference(sorted, (await sorting).keys)).toBeUndefined();
  expect(host.started.map(({ stopped, libraries }) => [stopped, libraries.size > 0])).toEqual([
    [true, true],
    [false, true],
  ]);
  staying.dispose();
  expect(running(host)).toBe(0);
});

test("workers run a library that is linked later, and forget it", async () => {
  const host = await recordingHost(true);
  const { machine, pool } = await engineFor(2, host);
  const { address, byteLength } = machine.heap.allocate(1 << 20);
  await pool?.share(parallel("clear", byteLength, 1024, address));
  await vi.waitUntil(() => host.started.length > 0);

  const library = machine.link(sharedKernels());
  machine.heap.bytes.fill(1, address, address + byteLength);
  const clearing = pool?.share({ ...parallel("clear", byteLength, 1024, address), library });
  leaveToWorkers(host.started[0]);
  expect(await clearing).toBe(true);
  expect(machine.heap.bytes.subarray(address, address + byteLength).includes(1)).toBe(false);
  expect(host.started[0].libraries.size).toBe(2);
  pool?.forget(library);
  expect(host.started[0].libraries.size).toBe(1);
});

test("a step is done again when a worker dies in it, and the process is held only meanwhile", async () => {
  const host = await recordingHost(false);
  const compute = await computeFor({ threads: 3 }, { host });
  hurryClock();
  const hashing = compute.hash(keys);
  await nextLoop(host, 2);
  const [doomed, other] = host.started;
  swallowLoop(doomed);
  await vi.waitUntil(() => other.held);
  doomed.events.onEnd("it ran out of memory");

  expect(await hashing).toEqual(compute.sync.hash(keys));
  expect(other.held).toBe(false);
  expect(compute.info).toMatchObject({ threads: 2, reasons: { threads: "a worker failed: it ran out of memory" } });
});

test("real workers may be killed at any time, and a later Compute gets new ones", async () => {
  const host = await recordingHost(true);
  const compute = await computeFor({ threads: 4 }, { host });
  hurryClock(1);
  for (let round = 0; round < 3; round++) {
    // The workers may empty every loop before this thread looks at it.
    let isDone = false;
    const sorting = compute.radixSort(keys).finally(() => {
      isDone = true;
    });
    await nextLoop(host, 3, () => isDone);
    const { board, thread } = host.started[round];
    const deadline = Date.now() + 1000;
    while (board.slotOf(round) < 0 && board.hasShares(board.oldestSlot) && Date.now() < deadline);
    thread.stop();
    expect(firstDifference(sorted, (await sorting).keys)).toBeUndefined();
  }
  await vi.waitUntil(() => compute.info.threads === 1, 30_000);
  const later = await computeFor({ threads: 4 }, { host });
  expect(firstDifference(sorted, (await later.radixSort(keys)).keys)).toBeUndefined();
  await vi.waitUntil(() => running(host) === 3);
});

test("one thread does the work when workers cannot start, and says why", async () => {
  const start = (): never => {
    throw new Error("refused by policy");
  };
  const compute = await computeFor({ threads: 4 }, { host: { ...(await findThreadHost()), start } });
  expect(firstDifference(sorted, (await compute.radixSort(keys)).keys)).toBeUndefined();
  expect(compute.info).toMatchObject({
    threads: 1,
    reasons: { threads: expect.stringContaining("refused by policy") },
  });
});

test("dispose rejects a call that waits for a worker, and stops the workers", async () => {
  const host = await recordingHost(false);
  const compute = await computeFor({ threads: 2 }, { host });
  hurryClock();
  const sorting = compute.radixSort(keys);
  await nextLoop(host);
  swallowLoop(host.started[0]);
  await vi.waitUntil(() => host.started[0].held);
  compute.dispose();
  await expect(sorting).rejects.toMatchObject({ code: "DISPOSED" });
  expect(host.started[0].stopped).toBe(true);
});

test("idle workers end, and new ones start for the next call", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const host = await recordingHost(true);
  const compute = await computeFor({ threads: 2 }, { host });
  await compute.radixSort(keys);
  vi.advanceTimersByTime(2 * WORKER_IDLE_MS);
  expect(firstDifference(sorted, (await compute.radixSort(keys)).keys)).toBeUndefined();
  expect(host.started.map(({ stopped }) => stopped)).toEqual([true, false]);
  expect(compute.info.threads).toBe(2);
});

test("a dropped Compute's memory is collected, even while another keeps the workers busy", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  setFlagsFromString("--expose-gc");
  onTestFinished(() => setFlagsFromString("--no-expose-gc"));
  const host = await recordingHost(true);
  const useAndDrop = async (): Promise<WeakRef<object>> => {
    const { machine, pool } = (await createWasmRouter({ threads: 2 }, host)).resident(true) as WasmEngine;
    await pool?.share(parallel("clear", 1024, 64, machine.heap.allocate(1024).address));
    return new WeakRef(machine.heap.memory);
  };
  const memory = await useAndDrop();
  const busy = await computeFor({ threads: 2 }, { host });
  for (let period = 0; period < 2; period++) {
    await busy.hash(keys);
    vi.advanceTimersByTime(WORKER_IDLE_MS);
  }
  expect(host.started[0].stopped).toBe(true);
  await new Promise(setImmediate);
  runInNewContext("gc")();
  expect(memory.deref()).toBeUndefined();
});
