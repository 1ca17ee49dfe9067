// The CPU quota of a Linux container, which `os.availableParallelism()` ignores in older versions of Node.

/** A file's text, or "" if it cannot be read. */
export type ReadText = (path: string) => string;

const MOUNT = "/sys/fs/cgroup";

/** The group's directory and those above it. A container often has its own group mounted at the top. */
function directoriesOf(mount: string, group: string): string[] {
  const names = group.split("/").filter(Boolean);
  return [mount, ...names.map((_, last) => [mount, ...names.slice(0, last + 1)].join("/"))];
}

/** Each is a group's quota over its period. Where there is no quota it is NaN or negative. */
function quotasOf(line: string, read: ReadText): number[] {
  const [, controllers, ...path] = line.split(":");
  const group = path.join(":");
  if (controllers === "") {
    return directoriesOf(MOUNT, group).map((directory) => {
      const [quota, period] = read(`${directory}/cpu.max`).split(" ");
      return Number(quota) / Number(period);
    });
  }
  if (!controllers?.split(",").includes("cpu")) return [];
  return directoriesOf(`${MOUNT}/cpu`, group).map(
    (directory) => Number(read(`${directory}/cpu.cfs_quota_us`)) / Number(read(`${directory}/cpu.cfs_period_us`)),
  );
}

/** How many whole cores the process's control groups (version 2 or 1) allow: at least 1, and Infinity without a quota. */
export function coresInQuota(read: ReadText): number {
  const quotas = read("/proc/self/cgroup")
    .split("\n")
    .flatMap((line) => quotasOf(line, read));
  return Math.max(1, Math.floor(Math.min(...quotas.filter((cores) => cores > 0))));
}
