import { expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { checkSequence } from "../support/sequences.ts";

onEachBackend((compute, backend) => {
  // A software GPU is a hundred times slower, and has no threshold for threads to pass.
  const maxLength = backend === "wasm" ? 150_000 : 10_000;
  const programs = backend === "wasm" ? 100 : 8;

  test(`${programs} random programs leave what the reference leaves`, async () => {
    for (let seed = 1; seed <= programs; seed++)
      expect(await checkSequence(compute(), seed, 25, 10_000)).toBeUndefined();
  });

  test("random programs that run at the same time keep apart", async () => {
    const differences = await Promise.all([1, 2, 3].map((seed) => checkSequence(compute(), -seed, 12, maxLength)));
    expect(differences.filter(Boolean)).toEqual([]);
  });
});
