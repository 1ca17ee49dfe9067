// Software GPUs for tests. Each is fetched into .cache/ on first use, needs no root, and is chosen by environment.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CACHE = join(ROOT, ".cache");

const LAVAPIPE_DRIVERS = "share/vulkan/icd.d";
const SWIFTSHADER_DRIVER = "vk_swiftshader_icd.json";
const SWIFTSHADER_FILES = [SWIFTSHADER_DRIVER, "libvk_swiftshader.so", "libvulkan.so.1"];
const SWIFTSHADER_ADVICE = `The tests need a WebGPU adapter, and found none. Install a GPU driver, or a software one:
  Debian          apt-get install chromium-common libvulkan1
  other Linux     Chrome or Chromium, which has ${SWIFTSHADER_DRIVER}, or Mesa's lavapipe 26; and the Vulkan loader
and set VK_DRIVER_FILES to the software driver's .json file. On macOS and Windows, update the system's GPU driver.`;

function install(command, args, cwd, advice) {
  try {
    execFileSync(command, args, { cwd, stdio: ["ignore", "ignore", "inherit"] });
  } catch (error) {
    throw new Error(`${command} failed: ${error.message}\n${advice}`);
  }
}

/** Debian ships SwiftShader and a Vulkan loader in chromium-common. Private package lists keep apt from needing root. */
function fetchSwiftShader() {
  const home = join(CACHE, "swiftshader");
  if (existsSync(home)) return home;
  console.error(`Unpacking SwiftShader from Debian's chromium-common into ${home}; nothing else is installed.`);
  const work = `${home}.partial`;
  rmSync(work, { recursive: true, force: true });
  for (const folder of ["lists/partial", "driver"]) mkdirSync(join(work, folder), { recursive: true });
  const apt = ["-qq", "-o", `Dir::State::lists=${work}/lists`, "-o", `Dir::Cache=${work}`];
  install("apt-get", [...apt, "update"], work, SWIFTSHADER_ADVICE);
  install("apt-get", [...apt, "download", "chromium-common"], work, SWIFTSHADER_ADVICE);
  const archive = readdirSync(work).find((name) => name.endsWith(".deb"));
  install("dpkg-deb", ["--extract", archive, "package"], work, SWIFTSHADER_ADVICE);
  for (const file of SWIFTSHADER_FILES) {
    renameSync(join(work, "package/usr/lib/chromium", file), join(work, "driver", file));
  }
  renameSync(join(work, "driver"), home);
  rmSync(work, { recursive: true });
  return home;
}

/** Installs packages into a folder of .cache/, unless it has the file `proof` already. */
function fetchFromCondaForge(folder, proof, packages) {
  const home = join(CACHE, folder);
  if (existsSync(join(home, proof))) return home;
  console.error(`Installing ${packages.join(", ")} from conda-forge into ${home}.`);
  const args = ["create", "--yes", "--quiet", "--prefix", home, "--channel", "conda-forge", ...packages];
  install("micromamba", args, ROOT, `${folder} is installed with micromamba, which must be on the PATH.`);
  return home;
}

/** Gives the path of Deno, whose WebGPU is wgpu and naga rather than Dawn. */
export function fetchDeno() {
  return join(fetchFromCondaForge("deno", "bin/deno", ["deno=2"]), "bin/deno");
}

const prepend = (folder, variable) => [folder, process.env[variable]].filter(Boolean).join(delimiter);

function swiftShader() {
  const home = fetchSwiftShader();
  return { VK_DRIVER_FILES: join(home, SWIFTSHADER_DRIVER), LD_LIBRARY_PATH: prepend(home, "LD_LIBRARY_PATH") };
}

/** Dawn refuses the lavapipe of Debian 12, so it comes from conda-forge. */
function lavapipe(lanes) {
  const home = fetchFromCondaForge("lavapipe", LAVAPIPE_DRIVERS, ["mesa-lavapipe=26", "libvulkan-loader"]);
  const drivers = join(home, LAVAPIPE_DRIVERS);
  return {
    VK_DRIVER_FILES: join(drivers, readdirSync(drivers)[0]),
    LP_NATIVE_VECTOR_WIDTH: String(32 * lanes),
    LD_LIBRARY_PATH: prepend(join(home, "lib"), "LD_LIBRARY_PATH"),
    MESA_SHADER_CACHE_DIR: process.env.MESA_SHADER_CACHE_DIR ?? join(CACHE, `shaders-lavapipe${lanes}`),
  };
}

function systemHasAdapter() {
  const probe = `globalThis.gpu = (await import("webgpu")).create([]); process.exit((await gpu.requestAdapter()) ? 0 : 1)`;
  return spawnSync(process.execPath, ["--input-type=module", "--eval", probe], { cwd: ROOT }).status === 0;
}

/** lavapipe compiles several times as fast as SwiftShader, and keeps what it compiled for other devices and runs. */
function fastestAdapter() {
  if (systemHasAdapter()) return {};
  const canFetchLavapipe = process.platform === "linux" && spawnSync("micromamba", ["--version"]).status === 0;
  return canFetchLavapipe ? lavapipe(8) : swiftShader();
}

/** For each adapter, a function that installs it if need be and gives the variables that select it. */
export const ADAPTERS = {
  auto: fastestAdapter,
  swiftshader: swiftShader,
  lavapipe8: () => lavapipe(8),
  lavapipe16: () => lavapipe(16),
};
