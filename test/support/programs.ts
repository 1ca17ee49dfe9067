import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { bundle } from "../../scripts/bundle.mjs";

/** Runs a file of test/programs in a process of its own, which must end by itself, and gives the JSON that it prints. */
export async function runProgram(name: string, ...args: string[]) {
  const program = await bundle(fileURLToPath(new URL(`../programs/${name}.ts`, import.meta.url)));
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, ["--expose-gc", program, ...args], {
    encoding: "utf8",
    timeout: 240_000,
  });
  expect({ status, signal }, stderr).toEqual({ status: 0, signal: null });
  return JSON.parse(stdout);
}
