// A job is one checked call: the arrays that it reads and writes, and the steps between. An operation declares each
// array once, and every calling style works from that.
import { checkInteger, checkOptions, invalid, listOf, MAX_U32, refusal } from "./checks.ts";
import { ELEMENTS, type Element, type ElementType, type TypedArray } from "./elements.ts";
import { ComputeError } from "./errors.ts";
import type { Operand } from "./operand.ts";
import { inSlices, SLICE_LENGTH, type SliceWork } from "./pacing.ts";
import type { Placement } from "./placement.ts";
import { elementIn, isResident, type ResidentArray } from "./resident/array.ts";
import type { Step } from "./steps.ts";
import type { MaybePromise, Task } from "./task.ts";
import { checkAttached } from "./views.ts";

export type AnyArray = TypedArray | ResidentArray;

/**
 * - data: an input. A call's data is all typed or all resident.
 * - table: an input that may be typed in any call.
 * - output: written, whatever it held.
 * - scalar: an output of one element, which a call on typed arrays returns as a number.
 * - updated: an output that is read first.
 */
export type Role = "data" | "table" | "output" | "scalar" | "updated";

/** One of a job's arrays. */
export interface JobArray {
  /** An input's name in messages, or an output's field in the result. An output named "" is the whole result. */
  readonly name: string;
  readonly role: Role;
  readonly element: Element;
  rows: number;
  readonly width: number;
  /** Whether the call's count cuts its rows. */
  readonly counted: boolean;
  /** Set on an output that the count does not cut, but may leave partly unwritten. A new one starts as zeros. */
  sparse?: true;
  /** The caller's array, or the output that the call has made. */
  array: AnyArray | undefined;
  /** Whether `array` is the caller's. */
  given: boolean;
  /** Its place in an engine, which it gets just before the steps are asked for. */
  operand: Operand;
}

/** What runs as one program: a whole job, or a piece of a job on typed arrays. */
export interface Piece {
  readonly inputs: readonly JobArray[];
  readonly outputs: readonly JobArray[];
  readonly capacity?: number | undefined;
  readonly count?: number | ResidentArray | undefined;
  /** Where a piece starts in its job. A fault's row is counted from there. */
  readonly firstRow?: number | undefined;
  steps(placement: Placement): Step[];
}

/** Runs the pieces of a job on typed arrays. */
export interface PieceRunner {
  /** The input size of a piece. */
  readonly bytes: number;
  readonly maxBytes: number;
  readonly blocking: boolean;
  /** Whether this pass only looks for faults, and leaves the caller's `out` alone. */
  readonly trial: boolean;
  run(piece: Piece): MaybePromise<void>;
  /** For independent pieces: one is copied in while the one before it runs. */
  overlap(pieces: Iterable<Piece>): Task<void>;
}

export function jobArray(
  name: string,
  role: Role,
  element: Element,
  rows: number,
  width: number,
  counted: boolean,
  array: AnyArray | undefined,
): JobArray {
  return { name, role, element, rows, width, counted, array, given: array !== undefined, operand: undefined as never };
}

/** A typed array that a piece has of its own. */
export function pieceArray(array: TypedArray, role: Role = "data"): JobArray {
  return { ...jobArray("", role, elementIn(array) as Element, array.length, 1, false, array), given: false };
}

/** Rows `first` up to `end` of a typed array, for a piece. */
export function part(whole: JobArray, first = 0, end = whole.rows, role = whole.role): JobArray {
  const { name, element, width, given } = whole;
  const array = (whole.array as TypedArray).subarray(first * width, end * width);
  return { ...jobArray(name, role, element, array.length / width, width, false, array), given };
}

/** Gives the element of a typed or resident array, which must be one of `types`. */
export function checkElement(value: unknown, name: string, types: readonly ElementType[]): Element {
  const element = elementIn(value);
  if (!element || !types.includes(element.type)) {
    throw invalid(name, value, `a typed or resident ${listOf(types.map((type) => ELEMENTS[type].array.name))}`);
  }
  if ((value as AnyArray).length === 0 && !isResident(value)) checkAttached(value as TypedArray, name);
  return element;
}

export function checkSide(array: AnyArray, name: string, resident: boolean): void {
  if (isResident(array) === resident) return;
  throw invalid(name, array, `a ${resident ? "resident" : "typed"} array, like the rest of the call's data`);
}

export function checkCount(value: unknown, capacity: number, resident: boolean): number | ResidentArray | undefined {
  if (value === undefined) return undefined;
  if (!isResident(value)) return checkInteger(value, "count", 0, capacity);
  if (!resident) throw refusal("count: got a resident array with typed data, expected a number");
  if (!value.canBeCount) throw invalid("count", value, "a number or a resident Uint32Array of length 1");
  return value;
}

type ByteRange = Pick<Operand, "byteOffset" | "byteLength">;

function rangesMeet(a: ByteRange, b: ByteRange): boolean {
  return Math.max(a.byteOffset, b.byteOffset) < Math.min(a.byteOffset + a.byteLength, b.byteOffset + b.byteLength);
}

function overlap(a: AnyArray, b: AnyArray | number | undefined): boolean {
  if (typeof b !== "object") return false;
  if (ArrayBuffer.isView(a)) return ArrayBuffer.isView(b) && a.buffer === b.buffer && rangesMeet(a, b);
  return !ArrayBuffer.isView(b) && a.operand.block === b.operand.block && rangesMeet(a.operand, b.operand);
}

const INDEX_TYPES: readonly ElementType[] = ["u32", "i32"];

const noSteps = (): Step[] => [];

export class Job implements Piece {
  /** See `Workload.operation`. */
  declare operation: string;
  declare readonly inputs: JobArray[];
  declare readonly outputs: JobArray[];
  /** The size of typed data that is not among the inputs, because it is only ever run in pieces. */
  declare otherBytes: number;
  /** Whether the data is resident. */
  declare residentData: boolean | undefined;
  /** Set by an operation whose outputs are resident even for typed data. */
  declare residentOutputs: boolean;
  /** Set by an operation on a tree. Its inputs may be typed or resident in any mix, and the result is like the first. */
  declare mixed: boolean;
  /** The rows of the counted arrays, if the operation takes a count. */
  declare capacity: number | undefined;
  declare count: number | ResidentArray | undefined;
  declare steps: (placement: Placement) => Step[];
  /** Does a call on typed arrays in pieces, or declines with undefined. */
  declare split: ((runner: PieceRunner) => Task<void> | undefined) | undefined;
  /** Set if a late piece can find a fault. The caller's `out` is then written only after a trial of them all. */
  declare piecesMayFault: boolean;
  /** Given the row and the kind of a fault in typed data, it may throw an error that also shows what that row holds. */
  declare explain: ((row: number, kind: number) => void) | undefined;
  /** Reshapes the result. */
  declare finish: ((result: never, blocking: boolean) => unknown) | undefined;
  /** Set if `finish` hands out only copies of the outputs that the call has made. */
  declare copiesOutputs: boolean;
  /** Checks of what typed arrays hold. They are left until the call can pause. */
  declare checks: ((blocking: boolean) => MaybePromise<void>)[] | undefined;
  declare private outputNames: string[] | undefined;
  declare private readonly givenCount: unknown;

  // The fields are assigned here because V8 runs field initializers slowly, and a small call takes under a microsecond.
  constructor(operation: string, givenCount?: unknown) {
    this.operation = operation;
    this.inputs = [];
    this.outputs = [];
    this.otherBytes = 0;
    this.residentData = undefined;
    this.residentOutputs = false;
    this.mixed = false;
    this.capacity = undefined;
    this.count = undefined;
    this.steps = noSteps;
    this.split = undefined;
    this.piecesMayFault = false;
    this.explain = undefined;
    this.finish = undefined;
    this.copiesOutputs = false;
    this.checks = undefined;
    this.outputNames = undefined;
    this.givenCount = givenCount;
  }

  get resident(): boolean {
    return this.residentOutputs || this.residentData === true;
  }

  /** The rows that a call on typed arrays uses. */
  get usedRows(): number {
    return (this.count ?? this.capacity) as number;
  }

  /** The bytes that go in and come out. */
  byteLength(): number {
    let bytes = this.otherBytes;
    for (const { element, rows, width } of this.inputs) bytes += rows * width * element.bytes;
    for (const { element, rows, width } of this.outputs) bytes += rows * width * element.bytes;
    return bytes;
  }

  /** Data that is read whole. */
  input(value: unknown, name: string, types: readonly ElementType[], width = 1): JobArray {
    return this.addInput(value as AnyArray, name, "data", checkElement(value, name, types), width, false);
  }

  /** Indices that are read whole. Steps see i32 as u32. */
  indexInput(value: unknown, name: string, types: readonly ElementType[]): JobArray {
    const element = checkElement(value, name, types);
    return this.addInput(value as AnyArray, name, "data", element === ELEMENTS.i32 ? ELEMENTS.u32 : element, 1, false);
  }

  /** Data that is read as bytes, whatever its type. */
  bytes(array: AnyArray, name: string): JobArray {
    return this.addInput(array, name, "data", ELEMENTS.u8, 1, false);
  }

  /** Data that the count cuts. All such arrays have equally many rows, which are the capacity. */
  countedInput(value: unknown, name: string, types: readonly ElementType[], width = 1): JobArray {
    return this.addCounted(value as AnyArray, name, checkElement(value, name, types), width);
  }

  /** Counted data of u32 or i32, which steps see as u32. */
  countedIndices(value: unknown, name: string): JobArray {
    checkElement(value, name, INDEX_TYPES);
    return this.addCounted(value as AnyArray, name, ELEMENTS.u32, 1);
  }

  /** A table of u32 or i32, which steps see as u32. */
  indexTable(value: unknown, name: string): JobArray {
    checkElement(value, name, INDEX_TYPES);
    return this.addInput(value as AnyArray, name, "table", ELEMENTS.u32, 1, false);
  }

  table(value: unknown, name: string, types: readonly ElementType[], width = 1): JobArray {
    return this.addInput(value as AnyArray, name, "table", checkElement(value, name, types), width, false);
  }

  output(name: string, element: Element, rows: number, width = 1): JobArray {
    return this.addOutput(jobArray(name, "output", element, rows, width, false, undefined));
  }

  /** An output with a row for each row of the counted inputs. */
  countedOutput(name: string, element: Element, width = 1): JobArray {
    return this.addOutput(jobArray(name, "output", element, this.capacity as number, width, true, undefined));
  }

  scalar(name: string, element: Element): JobArray {
    return this.addOutput(jobArray(name, "scalar", element, 1, 1, false, undefined));
  }

  addOutput(output: JobArray): JobArray {
    this.outputs.push(output);
    return output;
  }

  setCapacity(rows: number): void {
    this.capacity = rows;
    this.count = checkCount(this.givenCount, rows, this.resident);
  }

  /** For an operation that counts rows in 32 bits, although it can run in pieces. */
  limitRows(): void {
    if (this.resident || this.usedRows <= MAX_U32) return;
    throw new ComputeError("TOO_LARGE", `got ${this.usedRows} rows, and this call's limit is ${MAX_U32}`);
  }

  /** Has the elements of a typed array checked before the work starts. */
  checkEach(length: number, check: SliceWork, sliceLength = SLICE_LENGTH): void {
    this.checks ??= [];
    this.checks.push((blocking) => inSlices(length, blocking, check, sliceLength));
  }

  /** Makes those checks, once. */
  *checkContents(blocking: boolean): Task<void> {
    for (const check of this.checks?.splice(0) ?? []) yield check(blocking);
  }

  /** Takes the arrays of the `out` option as outputs. */
  useOut(out: unknown): void {
    const sole = this.outputs[0].name === "";
    this.outputNames ??= this.outputs.map(({ name }) => name);
    const fields = sole ? undefined : checkOptions(out, "out", this.outputNames);
    for (const output of this.outputs) {
      const array = (fields ? fields[output.name] : out) as AnyArray | undefined;
      // An output may be named like a method that every object inherits, such as valueOf.
      if (array === undefined || (typeof array === "function" && output.name in Object.prototype)) continue;
      const name = output.name ? `out.${output.name}` : "out";
      const length = output.rows * output.width;
      if (length === 0 || elementIn(array) !== output.element) checkElement(array, name, [output.element.type]);
      checkSide(array, name, this.resident);
      if (array.length !== length) throw invalid(name, array, `length ${length}`);
      this.checkApart(array, name);
      output.array = array;
      output.given = true;
    }
  }

  /** Refuses an array that shares bytes with any that the job has. */
  checkApart(array: AnyArray, name: string): void {
    let clashes = overlap(array, this.count);
    for (const input of this.inputs) clashes ||= overlap(array, input.array);
    for (const output of this.outputs) clashes ||= overlap(array, output.array);
    if (clashes)
      throw refusal(`${name}: got an array that overlaps an input or another output, expected a separate one`);
  }

  /** The resident outputs that the call has made, and that its result therefore owns. */
  madeArrays(): ResidentArray[] {
    return this.outputs.filter(({ array, given }) => array && !given).map(({ array }) => array as ResidentArray);
  }

  /** The outputs in their public shape, once each has its array. */
  result(): unknown {
    const fields: Record<string, unknown> = {};
    for (const { name, role, array } of this.outputs) {
      const value = role === "scalar" && !this.resident ? (array as TypedArray)[0] : array;
      if (name === "") return value;
      fields[name] = value;
    }
    return fields;
  }

  private addCounted(array: AnyArray, name: string, element: Element, width: number): JobArray {
    const input = this.addInput(array, name, "data", element, width, true);
    if (this.capacity === undefined) this.setCapacity(input.rows);
    else if (input.rows !== this.capacity) throw invalid(name, array, `length ${this.capacity * width}`);
    return input;
  }

  private addInput(array: AnyArray, name: string, role: Role, element: Element, width: number, counted: boolean) {
    if (role === "data") this.residentData ??= isResident(array);
    if (!this.mixed && (role === "data" || !this.resident)) checkSide(array, name, this.residentData === true);
    const rows = array.byteLength / element.bytes / width;
    if (!Number.isInteger(rows)) throw invalid(name, array, `whole rows of ${width} elements`);
    const input = jobArray(name, role, element, rows, width, counted, array);
    this.inputs.push(input);
    return input;
  }
}
