// Conformance on every software WebGPU implementation, or on those named. Run it after changing a kernel.
//
//   npm run test:adapters
//   npm run test:adapters -- lavapipe16 wgpu
import { spawnSync } from "node:child_process";
import { ROOT } from "./adapters.mjs";

const ON_DAWN = ["vitest", "run", "test/conformance/webgpu.test.ts", "packages/webgpu-backend"];
const BREAK_PIPELINES = "test/guarantees/each-pipeline.test.ts";
const ON_DENO = ["deno", "run", "--allow-all", "--unstable-webgpu", "test/conformance/deno.ts"];
const IN_CHROMIUM = ["vitest", "run", "--config", "test/packaging/vitest.config.ts", "conformance", "-t", "^WebGPU"];

const RUNS = {
  lavapipe8: { command: ["lavapipe8", ...ON_DAWN, BREAK_PIPELINES], thorough: true },
  lavapipe16: { command: ["lavapipe16", ...ON_DAWN], thorough: true },
  // A thorough run would take half an hour on SwiftShader, and Deno is slow to answer each call.
  swiftshader: { command: ["swiftshader", ...ON_DAWN], thorough: false },
  wgpu: { command: ["lavapipe8", ...ON_DENO], thorough: false },
  chromium: { command: ["swiftshader", ...IN_CHROMIUM], thorough: true },
};

function passes(name) {
  console.log(`\n== Conformance on ${name}`);
  const { command, thorough } = RUNS[name];
  const options = { cwd: ROOT, env: { ...process.env, THOROUGH: thorough ? "1" : "" }, stdio: "inherit" };
  return spawnSync(process.execPath, ["scripts/on-adapter.mjs", ...command], options).status === 0;
}

const named = process.argv.slice(2);
if (!named.every((name) => Object.hasOwn(RUNS, name))) {
  console.error(`usage: test-adapters.mjs [${Object.keys(RUNS).join("] [")}]`);
  process.exit(2);
}

const chosen = named.length > 0 ? named : Object.keys(RUNS);
const failed = chosen.filter((name) => !passes(name));
console.log(failed.length > 0 ? `\nFAILED on ${failed.join(", ")}` : `\nPassed on ${chosen.join(", ")}`);
process.exit(failed.length > 0 ? 1 : 0);
