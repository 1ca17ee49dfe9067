// Blocks marked `js` are whole programs. A comment that starts with `// →` is a line that the program must print.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../scripts/adapters.mjs";
import { codeBlocks, promisedOutput } from "./markdown.ts";
import { runModule } from "./projects.ts";

const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
export const EXAMPLES = ["README.md", ...pages.map((name) => `docs/${name}`)].flatMap((page) => codeBlocks(page, "js"));

export function expectExampleRuns(project: string, { page, line, code }) {
  const { status, stdout, stderr } = runModule(project, code);
  expect(status, `${page}:${line}\n${stderr}`).toBe(0);
  const promised = promisedOutput(code);
  if (promised.length > 0) expect(stdout.trimEnd().split("\n"), `${page}:${line}`).toEqual(promised);
}
