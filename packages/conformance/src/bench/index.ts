// What the command line, the demonstration page and the benchmark suites share.
export type { Solved } from "../call.ts";
export { type BackendTrial, differenceFrom, type Trial } from "../trial.ts";
export * from "./compare.ts";
export * from "./gate.ts";
export * from "./inputs.ts";
export * from "./machine.ts";
export * from "./rotation.ts";
export * from "./styles.ts";
export * from "./table.ts";
export * from "./timing.ts";
export * from "./workloads.ts";
