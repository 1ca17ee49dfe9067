import { expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { checkSequence } from "../support/sequences.ts";

onEachBackend((compute, backend) => {
  const programs = backend === "wasm" ? 100 : 20;

  test(`${programs} random programs leave what the reference leaves`, async () => {
    for (let seed = 1; seed <= programs; seed++)
      expect(await checkSequence(compute(), seed, 25, 10_000)).toBeUndefined();
  });

  test("random programs that run at the same time, on arrays large enough for threads, keep apart", async () => {
    const differences = await Promise.all([1, 2, 3, 4].map((seed) => checkSequence(compute(), -seed, 15, 150_000)));
    expect(differences.filter(Boolean)).toEqual([]);
  });
});
