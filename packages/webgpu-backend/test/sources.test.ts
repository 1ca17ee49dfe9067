import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../src/", import.meta.url);
const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".wgsl"));

// WGSL zeroes such a variable each time its declaration is reached. Dawn's compiler does so only the first time.
test("no local variable relies on being zeroed", () => {
  const declarations = files.flatMap(
    (name) => readFileSync(new URL(name, root), "utf8").match(/\bvar \w+[^;]*;/g) ?? [],
  );
  expect(declarations.length).toBeGreaterThan(50);
  expect(declarations.filter((declaration) => !declaration.includes("="))).toEqual([]);
});
