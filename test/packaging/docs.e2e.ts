// Blocks marked `js` are whole programs. Those marked `ts` are fragments, and are not run.
// A comment that starts with `// →` is a line that the program must print.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { ROOT } from "../../scripts/adapters.mjs";
import { codeBlocks, promisedOutput } from "./markdown.ts";
import { runModule } from "./projects.ts";

const manual = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...manual.map((name) => `docs/${name}`)];

for (const { page, line, code } of pages.flatMap((page) => codeBlocks(page, "js"))) {
  test(`the example at ${page}:${line} runs`, () => {
    const { status, stdout, stderr } = runModule(inject("withWebgpu"), code);
    expect(status, stderr).toBe(0);
    const promised = promisedOutput(code);
    if (promised.length > 0) expect(stdout.trimEnd().split("\n")).toEqual(promised);
  });
}
