import type { CpuFamily } from "../rows.ts";
import { columns } from "./columns.ts";
import { groups } from "./groups.ts";
import { hashing } from "./hashing.ts";
import { queries } from "./queries.ts";
import { selection } from "./selection.ts";
import { sorts } from "./sorts.ts";
import { sums } from "./sums.ts";
import { trees } from "./trees.ts";

export const FAMILIES: readonly CpuFamily[] = [sorts, columns, sums, groups, selection, hashing, trees, queries];
