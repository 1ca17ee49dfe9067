import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/adapters.mjs";

/** The fenced blocks of one language in a page of the repository, each with the line where it starts. */
export function codeBlocks(page: string, language: string) {
  const text = readFileSync(join(ROOT, page), "utf8");
  const fences = text.matchAll(new RegExp(`^ *\`\`\`${language}\\n(.*?)^ *\`\`\``, "gms"));
  return [...fences].map(({ 1: code, index }) => ({ page, code, line: text.slice(0, index).split("\n").length }));
}

/** The lines that a program's `// →` comments say it prints. */
export const promisedOutput = (code: string) => [...code.matchAll(/\/\/ → (.*)/g)].map(([, text]) => text);
