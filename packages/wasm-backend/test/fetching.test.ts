import { expect, onTestFinished, test, vi } from "vitest";
import { Fetching } from "../src/fetching.ts";

/** The answers on a machine where trial i takes `plain(i)` ms without the loads, and `fetched(i)` with them. */
function answers(plain, fetched) {
  let [now, calls] = [0, 0];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const scatterStores = (_workspace, _count, fetches) => {
    now += (fetches ? fetched : plain)(calls++ >> 1);
  };
  const fetching = new Fetching();
  const all = Array.from({ length: 20 }, () => fetching.pays({ kernels: { scatterStores }, workspace: 0 }));
  return { first: all[0], last: all.at(-1), trials: calls / 2 };
}

test.for([
  ["the loads halve the time", () => 2, () => 1, true],
  ["they add to it", () => 1, () => 2, false],
  ["they add to it, and some trials are interrupted", (i) => (i % 2 ? 9 : 1), () => 2, false],
  ["they help only once the kernel is optimised", (i) => (i < 3 ? 5 : 2), (i) => (i < 3 ? 6 : 1), true],
  ["the clock is too coarse", () => 0, (i) => i % 2, true],
])("passes fetch their places or not when %s", ([, plain, fetched, last]) => {
  expect(answers(plain, fetched)).toEqual({ first: true, last, trials: 6 });
});
