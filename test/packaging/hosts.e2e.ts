// The programs of test/guarantees/hosts.test.ts, compiled as a user would and run on the packed library.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import ts from "typescript";
import { describe, expect, inject, test } from "vitest";
import { ROOT } from "../../scripts/adapters.mjs";
import { runModule } from "./projects.ts";

const BARE_HOST = `--import=${new URL("../support/bare-host.js", import.meta.url)}`;
const POLYFILL = 'Symbol.dispose ??= Symbol.for("Symbol.dispose")';

const pathOf = (program: string) => join(ROOT, `test/programs/${program}.ts`);

function byEsbuild(program: string) {
  const options = { bundle: true, format: "esm", target: "es2022", external: ["samebits", "node:*"] } as const;
  return buildSync({ ...options, entryPoints: [pathOf(program)], write: false }).outputFiles[0].text;
}

/** Imports are evaluated first, so the library loads before the polyfill. */
function byTypeScript(program: string) {
  const source = `${POLYFILL};\n${readFileSync(pathOf(program), "utf8")}`;
  return ts.transpile(source, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext });
}

describe.each(["wasm", "webgpu"])("on %s", (backend) => {
  test.for([
    ["`using` compiled by esbuild works on a bare host", () => byEsbuild("using"), [BARE_HOST]],
    ["`using` compiled by TypeScript works on a bare host", () => byTypeScript("using"), [BARE_HOST]],
    ["every kind of object works inside Vue", () => byEsbuild("in-vue"), []],
  ] as const)("%s", ([, compile, nodeFlags]) => {
    const { status, stdout, stderr } = runModule(inject("withWebgpu"), compile(), { nodeFlags, args: [backend] });
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toEqual({ passedOn: backend });
  });
});

test("the polyfill is the documented one", () => {
  expect(readFileSync(join(ROOT, "docs/install.md"), "utf8")).toContain(POLYFILL);
});
