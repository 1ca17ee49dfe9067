import type { Lab } from "./lab.ts";
import type { Figures } from "./results.ts";
import type { Target } from "./targets.ts";

/** One row of a suite. It does no work until it is run, so rows that are filtered out cost nothing. */
export interface Benchmark {
  readonly name: string;
  readonly target?: Target | undefined;
  /** Gets its receipt early. All rows do so at once, so that their kernels compile in parallel. */
  certify?(): Promise<unknown>;
  run(): Promise<Figures>;
}

export interface Suite {
  /** How the figures are taken, for the results file. */
  readonly method: string;
  /** Benchmarks by section. */
  readonly sections: Record<string, readonly Benchmark[]>;
  readonly gpu?: string | undefined;
}

export type SuiteFactory = (lab: Lab) => Suite | Promise<Suite>;

/** Sections of one name become one. */
export function joinSections(parts: readonly Suite["sections"][]): Suite["sections"] {
  const joined: Record<string, Benchmark[]> = {};
  for (const [name, rows] of parts.flatMap(Object.entries)) joined[name] = [...(joined[name] ?? []), ...rows];
  return joined;
}
