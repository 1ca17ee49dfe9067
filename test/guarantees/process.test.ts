import { describe, expect, test } from "vitest";
import { BACKENDS } from "../support/backends.ts";
import { runProgram } from "../support/programs.ts";

const MIB = 2 ** 20;

describe.each([...BACKENDS, "auto"])("on %s", (backend) => {
  test.each([
    ["without dispose()", "leave", "main"],
    ["after dispose()", "dispose", "main"],
    ["from inside a worker thread", "leave", "worker"],
  ])("a process gets right results between garbage collections, and exits by itself %s", async (_, ...args) => {
    expect(await runProgram("work-and-leave", backend, ...args)).toEqual(["none", "none", "none"]);
  });
});

// A software GPU has time for fewer calls. Leaking 420 bytes a call there, or 21 on WASM, would exceed the first bound.
test.each([
  ["wasm", 100_000],
  ["webgpu", 5000],
])("on %s memory is flat over %i calls", async (backend, calls) => {
  const growth = await runProgram("many-calls", backend, String(calls));
  expect(growth.javaScript).toBeLessThan(2 * MIB);
  expect(growth.process).toBeLessThan(62 * MIB);
});
