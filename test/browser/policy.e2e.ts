// The content security policy that docs/install.md gives, and what happens without each of its parts.
import { expect, test } from "vitest";
import { codeBlocks } from "../packaging/markdown.ts";
import { checkPage, PASSED } from "./check-page.ts";

const headerLines = codeBlocks("docs/install.md", "http").flatMap(({ code }) => code.trim().split("\n"));
const DOCUMENTED = Object.fromEntries(headerLines.map((line) => line.split(/: (.*)/)));
const POLICY = DOCUMENTED["Content-Security-Policy"];

function checkUnder(policy: string, backend: string) {
  const headers = { ...DOCUMENTED, "Content-Security-Policy": policy };
  const conformance = backend === "wasm" ? { operations: ["hash", "map"] } : { operations: ["gather"], tier: "quick" };
  return checkPage("Chromium with WebGPU", headers, { compute: { backend, threads: 2 }, conformance });
}

test("the documented headers allow WASM with threads", async () => {
  expect(await checkUnder(POLICY, "wasm")).toMatchObject({ ...PASSED, info: { threads: 2 }, errors: [] });
});

test.for([
  ["without blob workers", POLICY.replace("worker-src blob:", "")],
  ["under Trusted Types", `${POLICY}; require-trusted-types-for 'script'`],
])("%s, WASM runs on one thread and says why", async ([, policy]) => {
  const info = { threads: 1, reasons: { threads: expect.stringMatching(/worker/) } };
  expect(await checkUnder(policy, "wasm")).toMatchObject({ ...PASSED, info });
});

test("without 'wasm-unsafe-eval', WASM is refused and WebGPU works", async () => {
  const policy = POLICY.replace("'wasm-unsafe-eval'", "");
  expect((await checkUnder(policy, "wasm")).refusal).toMatch(/^UNAVAILABLE: .*Content Security Policy/i);
  expect(await checkUnder(policy, "webgpu")).toMatchObject(PASSED);
});
