// Runs a command, or a TypeScript program, on a chosen WebGPU adapter:
//
//   node scripts/on-adapter.mjs swiftshader vitest run test/conformance
//   node scripts/on-adapter.mjs lavapipe16 program.ts --its --arguments
//   node scripts/on-adapter.mjs lavapipe8 deno run -A --unstable-webgpu program.ts
import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { ADAPTERS, fetchDeno, ROOT } from "./adapters.mjs";
import { bundle } from "./bundle.mjs";

const [adapter, ...words] = process.argv.slice(2);
if (!Object.hasOwn(ADAPTERS, adapter) || words.length === 0) {
  console.error(`usage: on-adapter.mjs <${Object.keys(ADAPTERS).join(" | ")}> <command | program.ts> [arguments]`);
  process.exit(2);
}

// The Vulkan loader complains without XDG_RUNTIME_DIR.
const env = { XDG_RUNTIME_DIR: tmpdir(), ...process.env, ...ADAPTERS[adapter]() };
env.PATH = [join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter);

if (words[0].endsWith(".ts")) words.unshift("node", "--enable-source-maps");
const [command, ...args] = words;
const runsProgram = command === "node" || command === "deno";
const resolved = await Promise.all(args.map((arg) => (runsProgram && arg.endsWith(".ts") ? bundle(arg) : arg)));
const { status, signal, error } = spawnSync(command === "deno" ? fetchDeno() : command, resolved, {
  env,
  stdio: "inherit",
  shell: process.platform === "win32",
});
if (error || signal) console.error(`${command}: ${error?.message ?? signal}`);
process.exit(status ?? 1);
