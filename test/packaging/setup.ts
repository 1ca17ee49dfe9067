import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { ROOT } from "../../scripts/adapters.mjs";
import { createProject, run, WEBGPU, withThree } from "./projects.ts";

/** Packs the library once, and installs it with and without its optional peer. */
export default function setup({ provide }: TestProject) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "samebits-")));
  run(ROOT, "npm", "pack", "--pack-destination", scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  provide("scratch", scratch);
  provide("tarball", tarball);
  provide("withoutWebgpu", createProject(join(scratch, "without-webgpu"), tarball));
  provide("withWebgpu", withThree(createProject(join(scratch, "with-webgpu"), tarball, WEBGPU)));
  return () => rmSync(scratch, { recursive: true });
}
