import { expect, test } from "vitest";
import { Race, type Side } from "../src/auto/costs.ts";

/** Runs `calls` calls whose made-up times come from `timeOf`, and gives the sides that were picked. */
function race(calls: number, timeOf: (side: Side, call: number) => number): Side[] {
  const race = new Race();
  return Array.from({ length: calls }, (_, call) => {
    const side = race.pick();
    race.record(side, timeOf(side, call), 1);
    return side;
  });
}

test.each([
  ["a weak GPU", 5, 1],
  ["a strong GPU", 1, 8],
  ["a close race", 1.2, 1],
])("with %s, trying the loser costs under 3%%", (_, gpu, wasm) => {
  const times = { gpu, wasm };
  const total = race(5000, (side) => times[side]).reduce((sum, side) => sum + times[side], 0);
  expect(total / 5000 / Math.min(gpu, wasm)).toBeLessThan(1.03);
});

test("a first call that compiles does not lose the GPU the race", () => {
  expect(race(10, (side, call) => (side === "wasm" ? 2 : call === 0 ? 500 : 1)).slice(-3)).toEqual([
    "gpu",
    "gpu",
    "gpu",
  ]);
});

test("a side that was slow at first is taken once it is faster", () => {
  const sides = race(60, (side, call) => (side === "gpu" ? 1 : call < 8 ? 1.3 : 0.5));
  expect(sides.slice(-20).filter((side) => side === "gpu").length).toBeLessThan(2);
});

test("a side that cannot do the size is never picked", () => {
  const limited = new Race();
  limited.disqualify("gpu");
  for (let call = 0; call < 1000; call++) {
    expect(limited.pick()).toBe("wasm");
    limited.record("wasm", 1, 1);
  }
});
