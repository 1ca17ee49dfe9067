import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { ROOT } from "../../scripts/adapters.mjs";
import { attempt, tool, twinOf } from "./projects.ts";

const OLDEST = tool("typescript-5.7/bin/tsc");
const NEWEST = join(ROOT, "node_modules/typescript/bin/tsc");
const NODE = { module: "nodenext", lib: ["es2022"], types: [join(ROOT, "node_modules/@types/node")] };
const NODE_16 = { ...NODE, module: "node16" };
const NODE_10 = { ...NODE, module: "commonjs", moduleResolution: "node10" };
const BUNDLER = { module: "esnext", moduleResolution: "bundler", lib: ["es2020", "dom"], types: [] };
const GPU_TYPES = { ...BUNDLER, types: [join(ROOT, "node_modules/@webgpu/types")] };

test.for([
  ["nodenext, with no DOM or WebGPU types", NEWEST, NODE, ["anywhere.ts"]],
  ["node16, in CommonJS", OLDEST, NODE_16, ["required.cts"]],
  ["node10, in CommonJS", OLDEST, NODE_10, ["required.cts"]],
  ["bundler, with the DOM's WebGPU types", NEWEST, BUNDLER, ["anywhere.ts", "with-gpu-types.ts"]],
  ["bundler, in TypeScript 5.7 with no WebGPU types", OLDEST, BUNDLER, ["anywhere.ts"]],
  ["bundler, in TypeScript 5.7 with @webgpu/types", OLDEST, GPU_TYPES, ["anywhere.ts", "with-gpu-types.ts"]],
] as const)("the types are right under %s", ([, tsc, options, files]) => {
  const folder = twinOf(inject("withoutWebgpu"));
  cpSync(new URL("consumer", import.meta.url), folder, { recursive: true });
  const compilerOptions = { ...options, target: "es2022", strict: true, skipLibCheck: false, noEmit: true };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  const { status, stdout } = attempt(folder, "node", tsc);
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
