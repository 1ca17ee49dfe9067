// Projects like a stranger's: empty folders outside the checkout, and commands run in them.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/adapters.mjs";

export const WEBGPU = `webgpu@${manifest.devDependencies.webgpu}`;

const MANIFEST = JSON.stringify({ private: true, type: "module" });

/** Drops what `npm run` adds, which would point a nested npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local|package)_/.test(name)),
);

export function attempt(cwd: string, command: string, ...args: string[]) {
  return spawnSync(command, args, { cwd, env, encoding: "utf8", timeout: 580_000 });
}

/** Gives the command's output, and throws it unless the command succeeds. */
export function run(cwd: string, command: string, ...args: string[]) {
  const { status, stdout, stderr, error } = attempt(cwd, command, ...args);
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${error ?? status}\n${stdout}\n${stderr}`);
  return stdout;
}

/** The path of a file in one of the tests' own dependencies. */
export const tool = (path: string) => join(ROOT, "test/node_modules", path);

export function createProject(folder: string, ...packages: string[]) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), MANIFEST);
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  return folder;
}

/** Adds the other libraries that the manual's examples import. */
export function withThree(project: string) {
  for (const name of ["three", "three-mesh-bvh"])
    symlinkSync(tool(name), join(project, "node_modules", name), "junction");
  return project;
}

/** A new project that shares another's packages, so that tests which run at once keep their files apart. */
export function twinOf(project: string) {
  const folder = mkdtempSync(`${project}-`);
  writeFileSync(join(folder, "package.json"), MANIFEST);
  symlinkSync(join(project, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/** Runs source text as a module that has the project's packages. */
export function runModule(project: string, source: string, { nodeFlags = [], args = [] } = {}) {
  const folder = twinOf(project);
  writeFileSync(join(folder, "example.js"), source);
  return attempt(folder, "node", ...nodeFlags, "example.js", ...args);
}
