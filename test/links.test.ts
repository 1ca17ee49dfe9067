import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/adapters.mjs";

const PAGES = ["", "docs", "benchmarks"].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);

const proseOf = (path) => readFileSync(path, "utf8").replace(/```.*?```/gs, "");
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
const anchorsIn = (path) => [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

test.for(PAGES)("the links of %s lead somewhere", (page) => {
  const links = [...proseOf(join(ROOT, page)).matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
    return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});
