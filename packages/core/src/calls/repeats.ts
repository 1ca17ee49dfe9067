// Checking and placing a short call on typed arrays takes several times as long as running it. So a method keeps one
// such call in its engine, and runs that again for arrays of the same types and options of the same values.
import { checkOptions, type Options } from "../checks.ts";
import { type Element, elementOf, type TypedArray } from "../elements.ts";
import type { Engine } from "../engine.ts";
import type { Job } from "../job.ts";
import type { Operation } from "../operation.ts";
import { Placement } from "../placement.ts";
import type { Session } from "../session.ts";
import { load, usedOperand } from "./load.ts";
import { resultOf, SMALL_CALL_BYTES } from "./typed.ts";

/** Keeping a call costs as much as making one, so calls that are all different do it only this seldom. */
const CALLS_BETWEEN_KEEPS = 8;

/** Where an input comes from: the first or second argument, or an option. */
type Source = 0 | 1 | string;

/** An argument that is a setting, such as the k of `topK`. */
type PlainArgument = number | null;

const isPlain = (argument: unknown): argument is PlainArgument => argument === null || typeof argument === "number";

interface KeptCall {
  readonly job: Job;
  readonly placement: Placement;
  /** For each input of the job. */
  readonly sources: readonly Source[];
  readonly elements: readonly (Element | undefined)[];
  /** The options that are not arrays, and their values. */
  readonly settingNames: readonly string[];
  readonly settings: readonly unknown[];
  readonly hasSettings: boolean;
  /** The first and second arguments, where they are settings. */
  readonly first: PlainArgument | undefined;
  readonly second: PlainArgument | undefined;
  /** Counted arrays may be shorter than the kept call's, unless an output has an offset for each row and one more. */
  readonly leastRows: number;
  /** For each output that no caller ever sees, an array to use every time. Allocating is half of a call's time. */
  readonly spares: readonly (TypedArray | undefined)[];
}

/** Undefined unless every argument is a typed input of the job or a plain value, and every input is an argument. */
function sourcesOf(
  job: Job,
  arrays: unknown[],
  options: Options<string>,
  names: readonly string[],
): Source[] | undefined {
  const named = names.filter((name) => name !== "out" && typeof options[name] === "object");
  const candidates: [Source, unknown][] = [];
  for (const [i, array] of arrays.entries()) if (!isPlain(array)) candidates.push([i as 0 | 1, array]);
  for (const name of named) candidates.push([name, options[name]]);
  const sources = job.inputs.map(({ array }) => candidates.find(([, candidate]) => candidate === array)?.[0]);
  const oneToOne = sources.length === candidates.length && new Set(sources).size === sources.length;
  return oneToOne && !sources.includes(undefined) ? (sources as Source[]) : undefined;
}

export class Repeats {
  readonly #session: Session;
  readonly #operation: Operation;
  #kept: KeptCall | undefined;
  #callsSinceKeep = 0;

  constructor(session: Session, operation: Operation) {
    this.#session = session;
    this.#operation = operation;
  }

  /** The result, or undefined if the call must go the usual way. That also finds the words for whatever is wrong. */
  repeat(first: unknown, second: unknown, third: unknown): unknown {
    const kept = this.#kept;
    if (!kept) return undefined;
    const given = this.#operation.arity === 1 ? second : third;
    const options = checkOptions(given, "options", this.#operation.options);
    if (given === undefined ? kept.hasSettings : !hasSameSettings(kept, options)) return undefined;
    if ((kept.first !== undefined && first !== kept.first) || (kept.second !== undefined && second !== kept.second)) {
      return undefined;
    }
    try {
      const count = takeInputs(kept, first, second, options);
      return count === undefined || count < kept.leastRows ? undefined : run(kept, count, options.out);
    } catch {
      return undefined;
    } finally {
      letGoOfArrays(kept.job);
    }
  }

  /** Offers a call that has just finished at once. */
  offer(job: Job, first: unknown, second: unknown, third: unknown): void {
    if (job.resident || job.checks || job.count !== undefined || ++this.#callsSinceKeep < CALLS_BETWEEN_KEEPS) return;
    this.#callsSinceKeep = 0;
    const { arity, options: names } = this.#operation;
    const options = checkOptions(arity === 1 ? second : third, "options", names);
    const sources = sourcesOf(job, [first, second].slice(0, arity), options, names);
    const bytes = job.byteLength();
    if (!sources || bytes >= SMALL_CALL_BYTES) return;
    const workload = { operation: job.operation, bytes, blocking: true };
    const engine = this.#session.router.route(workload, (chosen) => chosen) as Engine;
    if (!engine.serial) return;

    this.#kept?.placement.release();
    this.#kept = undefined;
    const placement = new Placement(engine);
    try {
      load(placement, job, { blocking: true, kept: true });
    } catch {
      // The call itself has succeeded, so a memory that is too full to keep it is no failure.
      return void placement.release();
    }
    const elements = job.inputs.map(({ array }) => elementOf(array));
    const settingNames = names.filter((name) => name !== "out" && !sources.includes(name));
    const settings = settingNames.map((name) => options[name]);
    const hasSettings = settings.some((value) => value !== undefined);
    const spares = job.outputs.map(({ role, element, rows, width }) =>
      role === "scalar" || job.copiesOutputs ? new element.array(rows * width) : undefined,
    );
    const hasOffsets = job.outputs.some(({ counted, rows }) => !counted && rows - 1 === job.capacity);
    this.#kept = {
      job,
      placement,
      sources,
      elements,
      settingNames,
      settings,
      hasSettings,
      spares,
      first: isPlain(first) ? first : undefined,
      second: isPlain(second) ? second : undefined,
      leastRows: hasOffsets ? (job.capacity as number) : 0,
    };
    letGoOfArrays(job);
  }
}

function hasSameSettings({ settingNames, settings }: KeptCall, options: Options<string>): boolean {
  for (let i = 0; i < settings.length; i++) if (options[settingNames[i]] !== settings[i]) return false;
  return true;
}

/** Gives the job its new inputs, and their count. Counted arrays may be shorter than those of the kept call. */
function takeInputs(kept: KeptCall, first: unknown, second: unknown, options: Options<string>): number | undefined {
  const { job, sources, elements } = kept;
  let count = 0;
  for (let i = 0; i < sources.length; i++) {
    const input = job.inputs[i];
    const source = sources[i];
    const array = (source === 0 ? first : source === 1 ? second : options[source]) as TypedArray;
    const element = elementOf(array);
    if (!element || element !== elements[i]) return undefined;
    const rows = (array.length * element.bytes) / (input.width * input.element.bytes);
    if (input.counted) count ||= rows;
    const fits = input.counted ? rows === count && rows <= input.operand.rows : rows === input.operand.rows;
    // A detached array looks empty.
    if (!fits || rows === 0 || !Number.isInteger(rows)) return undefined;
    input.array = array;
  }
  return count;
}

function run({ job, placement, spares }: KeptCall, count: number, out: unknown): unknown {
  const { engine } = placement;
  for (const output of job.outputs) if (output.counted) output.rows = count;
  if (out !== undefined) job.useOut(out);
  for (const input of job.inputs) engine.write(usedOperand(input, count), input.array as TypedArray);
  placement.program.run(job.capacity === undefined ? undefined : count, true);
  for (let i = 0; i < spares.length; i++) {
    const output = job.outputs[i];
    output.array ??= spares[i] ?? new output.element.array(output.rows * output.width);
    engine.read(usedOperand(output, count), output.array as TypedArray, true);
  }
  return resultOf(job, true);
}

function letGoOfArrays(job: Job): void {
  for (const input of job.inputs) input.array = undefined;
  for (const output of job.outputs) {
    output.array = undefined;
    output.given = false;
  }
}
