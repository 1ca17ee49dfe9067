// The rules of biome.json that keep the packages apart, each shown to fail on a planted fault.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../scripts/adapters.mjs";

const BIOME = join(ROOT, "node_modules/@biomejs/biome/bin/biome");

/** The names of the rules that these files break, in a project with this one's settings. */
function brokenRules(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), "samebits-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const name of ["biome.json", "package.json", "tsconfig.json", ".gitignore"]) {
    copyFileSync(join(ROOT, name), join(cwd, name));
  }
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), code);
  }
  const { status, stderr } = spawnSync(process.execPath, [BIOME, "lint", "--colors=off"], { cwd, encoding: "utf8" });
  const rules = [...new Set(stderr.match(/(?<=lint\/\w+\/)\w+/g))];
  expect(status, stderr).toBe(rules.length > 0 ? 1 : 0);
  return rules;
}

const valueFrom = (path: string) => `import { value } from "${path}";\nexport const other = value;\n`;
const typeFrom = (path: string) => `import type { Type } from "${path}";\nexport type Other = Type[];\n`;

test.each([
  ["values", { "src/a.ts": valueFrom("./b.ts"), "src/b.ts": valueFrom("./a.ts") }],
  ["types alone", { "src/a.ts": typeFrom("./b.ts"), "src/b.ts": typeFrom("./a.ts") }],
  [
    "packages",
    {
      "packages/core/src/index.ts": typeFrom("@samebits/conformance"),
      "packages/conformance/src/index.ts": valueFrom("@samebits/core"),
    },
  ],
])("a cycle of %s is refused", (_, files) => {
  expect(brokenRules(files)).toEqual(["noImportCycles"]);
});

test.each([
  ["src/a.ts", valueFrom("../packages/core/src/errors.ts")],
  ["test/support/a.ts", typeFrom("../../packages/core/src/types.ts")],
  ["packages/conformance/src/cases/a.ts", valueFrom("../../../core/src/errors.ts")],
  ["packages/webgpu-backend/test/a.ts", valueFrom("../../core/src/errors.ts")],
  ["packages/wasm-backend/assembly/a.ts", valueFrom("../../core/src/faults.ts")],
  ["packages/core/src/a.ts", 'export const root = import("../../../src/index.ts");\n'],
  ["benchmarks/a.ts", 'export * from "../src/auto/costs.ts";\n'],
])("%s may not reach into another package by path", (path, code) => {
  expect(brokenRules({ [path]: code })).toEqual(["noRestrictedImports"]);
});

test("a package may import another by name, and its tests may import its source", () => {
  const files = {
    "packages/conformance/src/a.ts": valueFrom("@samebits/core"),
    "packages/conformance/test/a.ts": valueFrom("../src/a.ts"),
  };
  expect(brokenRules(files)).toEqual([]);
});
