// The contract between `core` and the engines. A step is plain data over operands `O`.
//
// - Operands that go row by row with each other have the same `count`. A step uses only that many of their rows, and
//   leaves the later rows of its outputs as they were.
// - A step writes all the other rows of its outputs, whatever they held. It writes nothing else.
// - Outputs overlap neither inputs nor each other. Any operand may be empty.
// - A step may raise the faults that it names. Its outputs are then unspecified, but it stays in bounds and ends, and
//   so do the steps after it.
// - An operand is a u32 with one element in each row, unless its step says otherwise.
// - A step that names its `engines` is given only to those. The field is never set.
import type { Operand } from "./operand.ts";
import type { ByteSteps } from "./steps/bytes.ts";
import type { GroupSteps } from "./steps/groups.ts";
import type { HashSteps } from "./steps/hashing.ts";
import type { MapStep } from "./steps/map.ts";
import type { MatchSteps } from "./steps/matches.ts";
import type { QuerySteps } from "./steps/queries.ts";
import type { SelectionSteps } from "./steps/selection.ts";
import type { SortSteps } from "./steps/sorts.ts";
import type { SumSteps } from "./steps/sums.ts";
import type { TreeSteps } from "./steps/trees.ts";

export * from "./steps/bytes.ts";
export * from "./steps/groups.ts";
export * from "./steps/hashing.ts";
export * from "./steps/map.ts";
export * from "./steps/matches.ts";
export * from "./steps/queries.ts";
export * from "./steps/selection.ts";
export * from "./steps/sorts.ts";
export * from "./steps/sums.ts";
export * from "./steps/trees.ts";

export type Step<O = Operand> =
  | ByteSteps<O>
  | GroupSteps<O>
  | HashSteps<O>
  | MapStep<O>
  | MatchSteps<O>
  | QuerySteps<O>
  | SelectionSteps<O>
  | SortSteps<O>
  | SumSteps<O>
  | TreeSteps<O>;

type StepsFor<Engines, S> = S extends unknown
  ? "engines" extends keyof S
    ? Engines extends S["engines"]
      ? S
      : never
    : S
  : never;

/** The steps of an engine that is `serial`. */
export type SerialStep<O = Operand> = StepsFor<"serial", Step<O>>;
/** The steps of any other engine. */
export type ParallelStep<O = Operand> = StepsFor<"parallel", Step<O>>;

export type StepOf<K extends Step["kind"], O = Operand> = Extract<Step<O>, { kind: K }>;
