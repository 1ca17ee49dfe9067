// test/packaging/hosts.e2e.ts runs the same programs on the packed library.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BACKENDS } from "../support/backends.ts";
import { runProgram } from "../support/programs.ts";

describe.each(BACKENDS)("on %s", (backend) => {
  test("`using` disposes where there is no Symbol.dispose, FinalizationRegistry or WeakRef", async () => {
    vi.stubEnv("NODE_OPTIONS", `--import=${new URL("../support/bare-host.js", import.meta.url)}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await runProgram("using", backend)).toEqual({ passedOn: backend });
  });

  test("every kind of object works inside Vue's ref() and reactive()", async () => {
    expect(await runProgram("in-vue", backend)).toEqual({ passedOn: backend });
  });
});
