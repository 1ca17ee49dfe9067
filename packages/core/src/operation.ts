// How an operation is declared, and the types from which its signature is built. operations/gather.ts is a short example.
import { checkOptions, type Options } from "./checks.ts";
import type { TypedArray } from "./elements.ts";
import { Job } from "./job.ts";
import type { Session } from "./session.ts";
import type { MaybePromise } from "./task.ts";
import type { Data, DeviceArray, Fresh, GpuRange, Prepared, Resource, View } from "./types.ts";

/** How an operation is called: for a promise, at once, or to be run later. */
export type Style = "promised" | "sync" | "prepared";

/** `Signatures` has the operation's public type in each style. */
export interface Operation<Signatures = Record<Style, unknown>, Given = Record<string, unknown>> {
  /** How many arguments come before the options. */
  readonly arity: 1 | 2 | 3;
  /** Any other option is refused. `out` needs nothing more than its place here. */
  readonly options: readonly (keyof Given & string)[];
  /** Checks the arguments, and gives the job its arrays and steps. */
  declare(job: Job, options: Options<keyof Given & string>, first: unknown, second: unknown, third: unknown): void;
  /** For an operation whose calls are not all plain jobs. It gives undefined for one that is. */
  call?(session: Session, style: Style, first: unknown, second: unknown): MaybePromise<unknown>;
  /** Never set. It only carries the type. */
  readonly signatures?: Signatures;
}

/** Checks a call. */
export function jobOf(
  name: string,
  operation: Operation,
  first: unknown,
  second: unknown,
  third?: unknown,
  fourth?: unknown,
): Job {
  const { arity } = operation;
  const options = checkOptions(arity === 1 ? second : arity === 2 ? third : fourth, "options", operation.options);
  const job = new Job(name, options.count);
  operation.declare(job, options, first, second, third);
  if (options.out !== undefined) job.useOut(options.out);
  return job;
}

export type Resident = { readonly gpu: GpuRange };
export type NoOptions = Record<never, never>;
/**
 * The options `O`, for which an editor suggests all that are `Known`. It suggests nothing for a bare `O`, and
 * `O & Known` would take options that are declared as `Known` for none.
 */
export type Suggested<O, Known> = O | (O & Known);

/** What a style takes as data. */
export type Input<S extends Style, A extends TypedArray> = S extends "prepared" ? DeviceArray<A> : Data<A>;
/** How a style hands over the result `R`. */
export type Delivered<S extends Style, R> = S extends "sync" ? R : Promise<S extends "prepared" ? Prepared<R> : R>;
/** The same for a result with several fields, which is disposable as a whole if the data `D` is resident. */
export type Fields<S extends Style, D, R> = Delivered<S, D extends Resident ? R & Resource : R>;

/** The typed array with the elements of the typed or resident array `D`. */
export type ElementsOf<D> = D extends TypedArray
  ? D
  : D extends { readonly type: infer Name }
    ? Extract<TypedArray, { [Symbol.toStringTag]: Name }>
    : never;
/** An array of `A`, resident if `D` is. */
export type ArrayFor<D, A extends TypedArray> = D extends Resident ? DeviceArray<View<A>> : Fresh<A>;
/** One element of `A`: a number, or a resident array if `D` is one. */
export type NumberFor<D, A extends TypedArray> = D extends Resident ? DeviceArray<View<A>> : A[number];
export type Same<D> = ArrayFor<D, ElementsOf<D>>;
export type Words<D> = ArrayFor<D, Uint32Array>;

/** The type of the option `Name` in `O`, where undefined stands for leaving it out. */
export type OptionOf<O, Name extends string> = Name extends keyof O ? O[Name] : undefined;
/** A field that the result has if the option `Flag` is true. */
export type FieldIf<Flag, Field> = [Flag] extends [true] ? Field : Partial<Field>;
