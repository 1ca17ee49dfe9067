import { firstDifference } from "@samebits/conformance";
import { afterEach, expect, test, vi } from "vitest";
import { Board, type WorkerSetup } from "../src/threads/board.ts";
import { findThreadHost, type Thread, type ThreadEvents, type ThreadHost } from "../src/threads/host.ts";
import { WORKER_IDLE_MS } from "../src/tuning.ts";
import { computeFor, words } from "./support.ts";

const keys = words(1 << 19);
const sorted = keys.toSorted();

interface Started {
  readonly setup: WorkerSetup;
  readonly events: ThreadEvents;
  readonly thread: Thread;
  held: boolean;
  stopped: boolean;
}

/** A host that records its workers. Unless they are `real`, the test plays them. */
async function recordingHost(real: boolean): Promise<ThreadHost & { started: Started[] }> {
  const host = await findThreadHost();
  const started: Started[] = [];
  const start = (setup: WorkerSetup, events: ThreadEvents): Thread => {
    const thread = real ? host.start(setup, events) : { hold: () => {}, stop: () => {} };
    const record = { setup, events, thread, held: false, stopped: false };
    started.push(record);
    return {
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

/** A view of the board whose kernels do nothing. */
function idleBoard({ board, memory, module }: WorkerSetup): Board {
  const kernels = WebAssembly.Module.exports(module).map(() => () => {});
  return new Board(board, memory, kernels, 0);
}

/** Plays a worker that claims every share of the posted job, does none, and stays in its slot. */
function swallowJob({ setup }: Started): void {
  const board = idleBoard(setup);
  expect(board.hasShares(board.oldestSlot)).toBe(true);
  board.setSlotOf(setup.index, board.oldestSlot);
  board.work(board.oldestSlot);
}

afterEach(() => vi.useRealTimers());

test("workers start on first need, and take shares while the caller is busy", async () => {
  const host = await recordingHost(true);
  const compute = await computeFor({ threads: 3 }, { host });
  await compute.radixSort(keys.subarray(0, 1000));
  expect(host.started).toHaveLength(0);

  const sorting = compute.radixSort(keys);
  expect(host.started).toHaveLength(2);
  const board = idleBoard(host.started[0].setup);
  const deadline = Date.now() + 60_000;
  while (board.hasShares(board.oldestSlot) && Date.now() < deadline);
  expect(board.hasShares(board.oldestSlot)).toBe(false);
  expect(firstDifference(sorted, (await sorting).keys)).toBeUndefined();
});

test("awaiting calls in a loop lets the event loop run", async () => {
  const compute = await computeFor({ threads: 2 }, { host: await recordingHost(false) });
  let ran = false;
  setTimeout(() => {
    ran = true;
  });
  for (let round = 0; round < 1000 && !ran; round++) await compute.radixSort(keys);
  expect(ran).toBe(true);
});

test("a step is done again when a worker dies in it, and the process is held only meanwhile", async () => {
  const host = await recordingHost(false);
  const compute = await computeFor({ threads: 3 }, { host });
  const hashing = compute.hash(keys);
  const [doomed, other] = host.started;
  swallowJob(doomed);
  await vi.waitUntil(() => other.held);
  doomed.events.onEnd("it ran out of memory");

  expect(await hashing).toEqual(compute.sync.hash(keys));
  expect(other.held).toBe(false);
  expect(compute.info).toMatchObject({ threads: 2, reasons: { threads: "a worker failed: it ran out of memory" } });
});

test("real workers may be killed at any time", async () => {
  const host = await recordingHost(true);
  const compute = await computeFor({ threads: 4 }, { host });
  for (let round = 0; round < 4 || compute.info.threads > 1; round++) {
    const sorting = compute.radixSort(keys);
    const board = idleBoard(host.started[0].setup);
    const deadline = Date.now() + 1000;
    while (round < 3 && board.slotOf(round) < 0 && board.hasShares(board.oldestSlot) && Date.now() < deadline);
    host.started[round]?.thread.stop();
    expect(firstDifference(sorted, (await sorting).keys)).toBeUndefined();
    await new Promise(setImmediate);
  }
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
  const sorting = compute.radixSort(keys);
  swallowJob(host.started[0]);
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
