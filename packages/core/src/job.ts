// A checked call: what it reads, what it writes, and the steps between. Every calling style runs the same job.
import { checkOptions, invalid, refusal } from "./checks.ts";
import type { Element, TypedArray } from "./elements.ts";
import type { Block, MaybePromise, Region } from "./engine.ts";
import { checkArray, checkSameSide, isResident, type Operand } from "./operands.ts";
import type { ResidentArray } from "./resident/array.ts";
import type { Segments, Step } from "./steps.ts";
import type { Task } from "./task.ts";

/**
 * - whole: all of it is written.
 * - counted: written up to the count.
 * - scalar: one element, which a call on typed arrays returns as a number.
 * - updated: read, then written.
 */
export type OutputKind = "whole" | "counted" | "scalar" | "updated";

export interface Output {
  /** The field of the result, or "" if this is the whole result. */
  readonly name: string;
  readonly element: Element;
  readonly length: number;
  readonly kind: OutputKind;
  /** The caller's array; else the one that the call makes, once it has. */
  array: Operand | undefined;
}

/** Gives a job's arrays their places in an engine. Each is placed once. */
export interface Placer {
  input(operand: Operand): Region;
  /** An input of which only the first count·`width` elements are read. */
  counted(operand: Operand, width?: number): Region;
  output(output: Output): Region;
  scratch(byteLength: number): Region;
  /** The call's fault word, zero at its start. */
  faults(): Region;
}

/** Runs parts of a call on typed arrays, each a job whose outputs all have arrays. */
export interface Pieces {
  /** The input size of a piece. */
  readonly bytes: number;
  readonly maxBytes: number;
  run(job: Job): MaybePromise<void>;
  /** For independent pieces: one is copied in while the one before it runs. */
  overlap(jobs: Iterable<Job>): Task<void>;
}

export interface Job {
  /** See `Workload.operation`. */
  readonly operation: string;
  /** Whether the outputs are resident. Typed inputs of such a job are uploaded for it. */
  readonly resident: boolean;
  /** Set if those typed inputs are data, not tables: a prepared operation would never see them change. */
  readonly typedData?: boolean;
  readonly inputs: readonly (Operand | undefined)[];
  readonly outputs: readonly Output[];
  /** Present if the operation takes a count. */
  readonly capacity?: number;
  readonly count?: number | ResidentArray | undefined;
  steps(place: Placer): Step[];
  /** Does a call on typed arrays in pieces, or declines with undefined. */
  split?(pieces: Pieces): Task<void> | undefined;
  /** Throws an error that names the faulty element of typed inputs. */
  explain?(): void;
  /** Reshapes the result. `made` holds the resident arrays that the call allocated. */
  finish?(result: never, made: readonly ResidentArray[]): unknown;
}

export function output(name: string, element: Element, length: number, kind: OutputKind = "whole"): Output {
  return { name, element, length, kind, array: undefined };
}

/** An output of a piece, over elements of a typed array. */
export function part(of: Output, begin = 0, end: number = of.length, kind: OutputKind = "whole"): Output {
  const array = (of.array as TypedArray).subarray(begin, end);
  return { name: of.name, element: of.element, length: array.length, kind, array };
}

/** How many elements a job on typed arrays uses. */
export function usedLength(job: Job): number {
  return (job.count ?? job.capacity) as number;
}

export function placeSegments(place: Placer, table: Operand): Segments<Region> {
  return { table: place.input(table), faults: place.faults() };
}

export function subregion<B extends Block>(region: Region<B>, byteOffset: number, byteLength: number): Region<B> {
  return { block: region.block, byteOffset: region.byteOffset + byteOffset, byteLength };
}

export function wordsIn(region: Region): number {
  return region.byteLength / 4;
}

function overlaps(a: Operand, b: Operand): boolean {
  const [x, y] = [a, b].map((operand) => (isResident(operand) ? operand.region : operand));
  const [first, second] = [x, y].map((span) => ("block" in span ? span.block : span.buffer));
  const start = Math.max(x.byteOffset, y.byteOffset);
  return first === second && start < Math.min(x.byteOffset + x.byteLength, y.byteOffset + y.byteLength);
}

/** Refuses an output that shares bytes with anything else that the job touches. */
export function checkApart(job: Job, target: Output, name: string): void {
  const others = job.outputs.filter((other) => other !== target).map((other) => other.array);
  for (const other of [...job.inputs, job.count, ...others]) {
    if (typeof other === "object" && target.array && overlaps(target.array, other)) {
      throw refusal(`${name}: got an array that overlaps an input or another output, expected a separate one`);
    }
  }
}

/** Takes the `out` option's arrays as the job's outputs. */
export function withOut(job: Job, out: unknown): Job {
  if (out === undefined) return job;
  const names = job.outputs.map(({ name }) => name);
  const given = names[0] === "" ? { "": out } : checkOptions(out, "out", names);
  for (const target of job.outputs) {
    const value = (given as Record<string, unknown>)[target.name];
    if (value === undefined) continue;
    const name = target.name ? `out.${target.name}` : "out";
    const array = checkArray(value, name, [target.element.type]);
    checkSameSide(array, name, job.resident);
    if (array.length !== target.length) throw invalid(name, array, `length ${target.length}`);
    target.array = array;
    checkApart(job, target, name);
  }
  return job;
}

/** The result in its public shape, once every output has its array. */
export function resultOf(job: Job): unknown {
  const fields: Record<string, unknown> = {};
  for (const { name, kind, array } of job.outputs) {
    const value = kind === "scalar" && !job.resident ? (array as TypedArray)[0] : array;
    if (name === "") return value;
    fields[name] = value;
  }
  return fields;
}
