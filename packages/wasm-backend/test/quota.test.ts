import { expect, test } from "vitest";
import { coresInQuota } from "../src/threads/quota.ts";

const V2 = "/sys/fs/cgroup";
const V1 = "/sys/fs/cgroup/cpu";
const V1_GROUPS = "5:cpuset:/docker/a\n4:cpu,cpuacct:/docker/a\n0::/\n";

function v1(directory: string, quota: number) {
  return { [`${directory}/cpu.cfs_quota_us`]: `${quota}\n`, [`${directory}/cpu.cfs_period_us`]: "100000\n" };
}

test.each<[string, string, Record<string, string>, number]>([
  ["no control groups", "", {}, Infinity],
  ["version 2 without a quota", "0::/\n", { [`${V2}/cpu.max`]: "max 100000\n" }, Infinity],
  ["version 2 in a container", "0::/\n", { [`${V2}/cpu.max`]: "250000 100000\n" }, 2],
  ["less than a core", "0::/\n", { [`${V2}/cpu.max`]: "10000 100000\n" }, 1],
  [
    "a parent's tighter quota",
    "0::/pods/a:b/c\n",
    { [`${V2}/pods/a:b/cpu.max`]: "150000 50000\n", [`${V2}/pods/a:b/c/cpu.max`]: "800000 100000\n" },
    3,
  ],
  ["version 1 without a quota", V1_GROUPS, v1(V1, -1), Infinity],
  ["version 1 with its own group mounted at the top", V1_GROUPS, v1(V1, 400_000), 4],
  ["version 1 seen from the host", V1_GROUPS, { ...v1(V1, -1), ...v1(`${V1}/docker/a`, 600_000) }, 6],
])("cores in the quota: %s", (_, groups, files, cores) => {
  expect(coresInQuota((path) => ({ "/proc/self/cgroup": groups, ...files })[path] ?? "")).toBe(cores);
});
