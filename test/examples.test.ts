import { blake3 } from "@noble/hashes/blake3.js";
import { referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { routeShard } from "../examples/route-shard.ts";
import { evaluate } from "../examples/rule-engine.ts";
import { damagedTensors, hashDownload, verify } from "../examples/verify-weights.ts";
import { computeForTest, onEachBackend } from "./support/backends.ts";
import { expectSameBits } from "./support/expect.ts";
import { iota, randomBytes } from "./support/samples.ts";

onEachBackend((compute, backend) => {
  const weights = randomBytes(700_001);
  const digest = Buffer.from(blake3(weights)).toString("hex");

  test("weights are verified with progress", async () => {
    const progress = [];
    expect(await verify(compute(), new Blob([weights]), digest, { onProgress: (n) => progress.push(n) })).toBe(true);
    expect(progress.at(-1)).toBe(weights.length);
    expect(await verify(compute(), new Blob([weights, "!"]).stream(), digest)).toBe(false);
  });

  test("a broken download resumes on the other backend", async () => {
    const server = (breaksAt) =>
      async function* (from) {
        for (let at = from; at < weights.length; at += 50_001) {
          if (at > breaksAt) throw new Error("connection lost");
          yield weights.subarray(at, at + 50_001);
        }
      };
    const { checkpoint, error } = await hashDownload(compute(), server(300_000));
    expect(error.message).toBe("connection lost");
    const other = await computeForTest({ backend: backend === "wasm" ? "webgpu" : "wasm" });
    expect(await hashDownload(other, server(Infinity), checkpoint)).toEqual({ digest });
  });

  test("damaged tensors are found among thousands", async () => {
    const tensors = Array.from(iota(3000), (i) => weights.slice(i, i + 1 + (i % 100 === 0 ? 40 * i : i % 900)));
    const manifest = Buffer.concat(tensors.map((tensor) => blake3(tensor)));
    for (const i of [0, 1700, 2999]) tensors[i][tensors[i].length - 1] ^= 1;
    expect(await damagedTensors(compute(), tensors, manifest)).toEqual([0, 1700, 2999]);
  });

  test("rules fire when all their strings were found", async () => {
    const text = "MZ.. eval(a) eval(b) eval(c) eval(d) eval(e) http:";
    const found = ["MZ", "eval", "http", "ELF"].flatMap((pattern, number) =>
      [...text.matchAll(pattern)].flatMap(({ index }) => [number, index, index + pattern.length, 0]),
    );
    const rules = [
      { name: "dropper", patterns: [2, 0] },
      { name: "linux", patterns: [3, 1] },
      { name: "script", patterns: [1] },
    ];
    const once = (position) => ({ count: 1, positions: [position] });
    expect(await evaluate(compute(), rules, Uint32Array.from(found))).toEqual([
      { rule: "dropper", strings: [once(45), once(0)] },
      { rule: "script", strings: [{ count: 5, positions: [5, 13, 21, 29] }] },
    ]);
  });

  test("a shard's similar windows are brought together", async () => {
    const shard = randomBytes(300_001).map((byte, i) => byte & (i >> 8));
    const { keys, metrics } = await reference.blit(shard);
    const windows = iota(keys.length).sort((a, b) => (keys[a] & 0xffffff) - (keys[b] & 0xffffff) || a - b);
    expectSameBits(await routeShard(compute(), shard), {
      windows,
      keys: windows.map((window) => keys[window]),
      metrics: windows.map((window) => metrics[window]),
      starts: iota(129).map((density) => keys.filter((key) => ((key >> 17) & 127) < density).length),
    });
  });
});
