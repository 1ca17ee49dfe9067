import {
  type Comparison,
  compareBackends,
  formatTable,
  histogramOf,
  scanWords,
  sortKeys,
} from "@samebits/conformance/bench";
import type { Compute } from "samebits";
import { createWasm } from "samebits/wasm";
import { expect, onTestFinished, test } from "vitest";

/** No conformance case has this length. */
const TIMED_LENGTH = 12_345;

/** Compares WASM with a copy of itself whose typed-array scans are wrong at the lengths that `isWrong` accepts. */
async function compareWithWrongScan(isWrong: (length: number) => boolean): Promise<Comparison> {
  const right = await createWasm({ threads: 1 });
  onTestFinished(() => right.dispose());
  const scan = async (...args: Parameters<Compute["scan"]>) => {
    const result = await right.scan(...args);
    if (result.values instanceof Uint32Array && isWrong(result.values.length)) result.values[0] ^= 1;
    return result;
  };
  const wrong = new Proxy(right, { get: (target, name) => (name === "scan" ? scan : Reflect.get(target, name)) });
  return compareBackends({ right, wrong }, { workloads: [scanWords(TIMED_LENGTH), histogramOf(100)], budgetMs: 0 });
}

const withheld = ({ rows }: Comparison): string[] =>
  rows.filter(({ results }) => results.wrong.speedUp === null).map(({ operation, style }) => `${operation} ${style}`);

test("a right backend gets every speed-up", async () => {
  const comparison = await compareWithWrongScan(() => false);
  expect(withheld(comparison)).toEqual([]);
  expect(comparison.passed).toBe(true);
});

test("a failed receipt withholds that operation's speed-ups, though the timed output matched", async () => {
  const comparison = await compareWithWrongScan((length) => length !== TIMED_LENGTH);
  expect(withheld(comparison)).toEqual(["scan typed", "scan resident"]);
  expect(formatTable(comparison)).toContain("on wrong: conformance failed");
});

test("a wrong timed output withholds the speed-up, though the receipt passed", async () => {
  const comparison = await compareWithWrongScan((length) => length === TIMED_LENGTH);
  expect(comparison.receipts.wrong.passed).toBe(true);
  expect(withheld(comparison)).toEqual(["scan typed"]);
  expect(comparison.passed).toBe(false);
  expect(formatTable(comparison)).toMatch(/scan.*typed.*withheld.*FAILED on wrong/);
});

test("timed runs take turns among short inputs", async () => {
  using compute = await createWasm({ threads: 1 });
  const firstKeys: number[] = [];
  const radixSort = (keys, options) => {
    if (keys instanceof Uint32Array && keys.length === TIMED_LENGTH) firstKeys.push(keys[0]);
    return compute.radixSort(keys, options);
  };
  const backends = { watched: { ...compute, info: compute.info, radixSort } };
  expect((await compareBackends(backends, { workloads: [sortKeys(TIMED_LENGTH)], budgetMs: 0 })).passed).toBe(true);
  expect(new Set(firstKeys.slice(0, 8)).size).toBe(8);
});
