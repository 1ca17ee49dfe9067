// What the command line, the demonstration page and the benchmark suites share.
export * from "../trial.ts";
export * from "./compare.ts";
export * from "./gate.ts";
export * from "./inputs.ts";
export * from "./machine.ts";
export * from "./rotation.ts";
export * from "./table.ts";
export * from "./timing.ts";
export * from "./workloads.ts";
