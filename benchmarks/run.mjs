// Runs one of this folder's programs on the machine's own GPU, if it has one: node benchmarks/run.mjs start [file]
import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../scripts/adapters.mjs";
import { bundle } from "../scripts/bundle.mjs";

const [program, ...args] = process.argv.slice(2);
const file = await bundle(join(ROOT, "benchmarks", `${program}.ts`));
// The Vulkan loader complains without XDG_RUNTIME_DIR.
const env = { XDG_RUNTIME_DIR: tmpdir(), ...process.env };
process.exit(spawnSync(process.execPath, [file, ...args], { env, stdio: "inherit" }).status ?? 1);
