import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { hashRanges } from "../examples/verify-weights.ts";
import { onEachBackend, onWasm } from "./support/backends.ts";
import { nativeDigest } from "./support/native-blake3.ts";
import { randomBytes } from "./support/samples.ts";

const WEIGHTS = randomBytes(700_001);
const RANGES = { size: WEIGHTS.length, rangeBytes: 2 ** 17 };

/** Serves WEIGHTS on loopback. `answer(begin, send, response)` decides when, and whether, a range is sent. */
async function serveRanges(answer) {
  const server = createServer((request, response) => {
    const [begin, last] = request.headers.range.match(/\d+/g).map(Number);
    answer(begin, () => response.writeHead(206).end(WEIGHTS.subarray(begin, last + 1)), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

onEachBackend((compute) => {
  test("ranges that are fetched in parallel, and end out of order, give the file's hash", async () => {
    // The first range is held back until the last has been asked for, which one connection would never do.
    let sendFirst: () => void;
    const url = await serveRanges((begin, send) => {
      if (begin === 0) sendFirst = send;
      else send();
      if (begin + RANGES.rangeBytes >= RANGES.size) sendFirst();
    });
    expect(await hashRanges(compute(), url, RANGES)).toBe(await nativeDigest([WEIGHTS]));
  });
});

onWasm((compute) => {
  test.each([0, 1000])("a file of %i bytes needs no merging", async (size) => {
    const url = await serveRanges((_, send) => send());
    expect(await hashRanges(compute(), url, { size })).toBe(await nativeDigest([WEIGHTS.subarray(0, size)]));
  });

  test("a range that comes short is an error, not a digest", async () => {
    const url = await serveRanges((begin, send, response) =>
      begin === RANGES.rangeBytes ? response.writeHead(206).end(WEIGHTS.subarray(begin, begin + 5000)) : send(),
    );
    await expect(hashRanges(compute(), url, RANGES)).rejects.toThrow("got 5000 bytes for bytes=131072-");
  });

  test.each([
    [{ rangeBytes: 3 * 2 ** 17 }, "a power of two"],
    [{ connections: 0 }, "connections"],
  ])("%o is refused", async (options, reason) => {
    const url = await serveRanges((_, send) => send());
    await expect(hashRanges(compute(), url, { ...RANGES, connections: 1, ...options })).rejects.toThrow(reason);
  });

  test("a range that fails stops the others", async () => {
    const responses = [];
    const closings = [];
    const url = await serveRanges((_, __, response) => {
      closings.push(once(response, "close"));
      if (responses.push(response) === 4) response.writeHead(503).end();
    });
    await expect(hashRanges(compute(), url, RANGES)).rejects.toThrow(/status 503/);
    expect(await Promise.all(closings)).toHaveLength(4);
  });
});
