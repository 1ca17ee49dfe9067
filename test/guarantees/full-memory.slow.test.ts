import { expect, test } from "vitest";
import { runProgram } from "../support/programs.ts";

test("a call that finds WASM full of dropped arrays gets their room", async () => {
  expect(await runProgram("drop-results", "full")).toMatchObject({ wrong: 0 });
});
