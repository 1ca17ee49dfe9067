import { expect, onTestFinished, test, vi } from "vitest";
import { Fetching } from "../src/fetching.ts";
import { STORE_TRIALS } from "../src/tuning.ts";

test.for([
  ["slow", () => 1.4, { fetches: true, trials: STORE_TRIALS }],
  ["quick", () => 0.5, { fetches: false, trials: 1 }],
  ["quick once the kernel is optimised", (trial) => (trial < 3 ? 1 : 0.5), { fetches: false, trials: 4 }],
  ["lost on a coarse clock", (trial) => 8 * (trial % 2), { fetches: true, trials: STORE_TRIALS }],
])("passes fetch their places or not where stores are %s", ([, nanosecondsIn, expected]) => {
  let [now, trials] = [0, 0];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const scatterStores = (_workspace, count) => {
    now += (count * nanosecondsIn(trials++)) / 1e6;
  };
  const fetching = new Fetching();
  const answers = Array.from({ length: 50 }, () => fetching.pays({ kernels: { scatterStores }, workspace: 0 }));
  expect({ fetches: answers.at(-1), trials }).toEqual(expected);
});
