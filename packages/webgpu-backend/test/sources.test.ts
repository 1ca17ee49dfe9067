// What can be told about the shaders without compiling them.
import { expect, test } from "vitest";
import { asLoaded } from "../../../scripts/wgsl-loader.mjs";
import { assembledShaders } from "./assembled.ts";

const files = Object.values(import.meta.glob("../src/**/*.wgsl", { eager: true, import: "default" }));
const pipelines = await assembledShaders("quick");
/** These are not planned by any step. */
const runtimeFiles = files.filter(({ name }) => name.startsWith("runtime/"));

test("the pipelines that are checked here use every shader file", () => {
  const used = new Set([...pipelines.flatMap(({ files }) => files), ...runtimeFiles.map(({ name }) => name)]);
  expect(files.map(({ name }) => name).filter((name) => !used.has(name))).toEqual([]);
});

// Safari and naga compile some uses of `alias` wrongly, and naga cannot write the other for Direct3D.
test.each(["alias", "atomicCompareExchangeWeak"])("no %s reaches a device", (word) => {
  const offenders = [...pipelines, ...runtimeFiles].filter(({ code }) => code.includes(word));
  expect(offenders.map(({ name, files }) => name ?? files[0])).toEqual([]);
});

test("no pipeline binds more than the 8 storage buffers that every device has", () => {
  expect(pipelines.filter(({ buffers }) => buffers > 8).map(({ files }) => files[0])).toEqual([]);
});

// WGSL zeroes such a variable each time its declaration is reached. Dawn's compiler does so only the first time.
test("no local variable relies on being zeroed", () => {
  const declarations = files.flatMap(({ code }) => code.match(/\bvar \w+[^;]*;/g) ?? []);
  expect(declarations.length).toBeGreaterThan(50);
  expect(declarations.filter((declaration) => !declaration.includes("="))).toEqual([]);
});

test("a shader imports every file whose functions it calls", () => {
  const namesIn = (code, pattern) => Array.from(code.matchAll(pattern), ([, name]) => name);
  const definedBy = (shaders) => new Set(shaders.flatMap(({ code }) => namesIn(code, /\bfn (\w+)/g)));
  const named = (name) => files.find((file) => file.name === name);
  const anywhere = definedBy(files);
  // A file may also call what any variant that is plugged into it defines.
  const variantsOf = (plug) => pipelines.flatMap(({ plugs }) => (plugs[plug] ? [plugs[plug]] : []));
  const undeclared = files.flatMap((file) => {
    const visible = new Set([file, named("runtime/entry")]);
    for (const { imports, plugs } of visible) {
      for (const imported of [...imports, ...plugs.flatMap(variantsOf)]) visible.add(imported);
    }
    // A frame calls the function that its importer defines.
    const known = definedBy([...visible])
      .add(asLoaded("run"))
      .add(asLoaded("each"));
    const missing = namesIn(file.code, /\b(\w+)\(/g).filter((name) => anywhere.has(name) && !known.has(name));
    return [...new Set(missing)].map((name) => `${file.name} calls ${name}`);
  });
  expect(undeclared).toEqual([]);
});
