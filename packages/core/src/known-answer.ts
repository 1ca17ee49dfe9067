// What an engine needs in order to test its kernels on a device: miniatures of a step, with their right results. The
// reference makes them, and `src` hands them to the engine, since a backend imports only `core`.
import type { TypedArray } from "./elements.ts";
import type { Operand } from "./operand.ts";
import type { ParallelStep, StepOf } from "./steps.ts";

/** An operand of a miniature. */
export interface Specimen {
  /** The real step's operand that it stands for. It gets the same type, width and alignment. */
  readonly like: Operand;
  readonly rows: number;
  /** What it holds beforehand. Without this it holds junk. */
  readonly contents?: TypedArray;
  /** The word that counts its rows, if the step writes that. Otherwise all rows are in use. */
  readonly count?: Specimen;
}

/** What a specimen must start with afterwards. An output that the step lacks is skipped. */
export type Answer = readonly [
  output: Specimen | undefined,
  expected: TypedArray,
  isSpecified?: (word: number) => boolean,
];

/** The right results, or the kind of fault that the data must raise, or both where faults leave results defined. */
export type Expected = readonly Answer[] | number | { readonly answers: readonly Answer[]; readonly faults: number };

/** A miniature and its data. */
export interface Sample {
  /** Usually one. A result that only another step can read needs that step too. */
  readonly steps: readonly ParallelStep<Specimen>[];
  answers(): Promise<Expected>;
}

/** Gives a length in the miniature, from the real step's length and the one that would make a good test. */
export type Resize = (real: number, usual: number) => number;

/** Samples with the step's own settings. Between them, every kernel of the step must affect some result or fault. */
export type Sampler<Kind extends ParallelStep["kind"]> = (step: StepOf<Kind>, resize: Resize) => Iterable<Sample>;

export type KnownAnswers = { readonly [Kind in ParallelStep["kind"]]: Sampler<Kind> };
