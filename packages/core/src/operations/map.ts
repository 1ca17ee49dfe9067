import { checkJobIntact } from "../calls/load.ts";
import type { TypedArray } from "../elements.ts";
import { ALL_TYPES } from "../elements.ts";
import { type AnyArray, type Job, type JobArray, type Piece, type PieceRunner, part, pieceArray } from "../job.ts";
import { isPlainObject, nameOf, type Source } from "../map/inputs.ts";
import { stepFor } from "../map/step.ts";
import { type MapTrace, traceMap } from "../map/trace.ts";
import type { MapFunction, MapResult, MapReturn, MapSource, MapTables, ResidentIn } from "../map/types.ts";
import type { Delivered, Input, NoOptions, Operation, Style } from "../operation.ts";
import { isResident } from "../resident/array.ts";
import type { Step } from "../steps.ts";
import type { Count, Data } from "../types.ts";

type Out = Data | { readonly [name: string]: Data | undefined };

/** The options of `map`. */
export interface MapOptions<Tables = MapTables, O = Out, C = Count> {
  /** Arrays of any length that `fn` reads with `at`. They may be typed arrays in a resident call. */
  tables?: Tables | undefined;
  /** Uses only the first `count` rows. The result keeps the input's number of rows. */
  count?: C | undefined;
  /** It has the result's shape. */
  out?: O | undefined;
}

/** @inline */
interface MapRows<S extends Style> {
  /** Runs `fn` on every row, with the same bits on every backend. `fn` is called once, with stand-ins for its values. */
  <
    const I extends MapSource<Input<S, TypedArray>>,
    const R extends MapReturn,
    T extends MapTables = NoOptions,
    O extends Out = never,
    C extends Count = never,
  >(
    input: I,
    fn: MapFunction<I, T, R>,
    options?: MapOptions<T, O, C>,
  ): Delivered<S, MapResult<R, S extends "prepared" ? true : ResidentIn<I | T | O | C>>>;
}

/**
 * In a chain, a call on a number of rows is resident even if it has no array to say so.
 *
 * @inline
 */
export type MapNumberedRows = <const R extends MapReturn, T extends MapTables = NoOptions>(
  rows: number,
  fn: MapFunction<number, T, R>,
  options?: MapOptions<T>,
) => Promise<MapResult<R, true>>;

/** Each piece takes all the tables along, so it is at least this many times as large as they are. */
const PIECE_TO_TABLES = 8;

/** Without input arrays, a call is resident if any of its other arrays is. */
function decideSide(job: Job, { given }: MapTrace, count: unknown, out: unknown): void {
  const outs = isPlainObject(out) ? Object.values(out) : [out];
  if (given.sources.length > 0) job.residentData = isResident(given.sources[0].array);
  else if ([...given.tables.values(), count, ...outs].some(isResident)) job.residentData = true;
  else if (outs.some((array) => array !== undefined)) job.residentData = false;
}

/** Makes one thing for all the sources that are alike, such as the position and the velocity of a particle. */
function shareAmong<T>(
  sources: readonly Source[],
  alike: (a: Source, b: Source) => boolean,
  make: (source: Source) => T,
): T[] {
  const made: T[] = [];
  for (const source of sources) {
    const first = sources.findIndex((other) => alike(source, other));
    made.push(first < made.length ? made[first] : make(source));
  }
  return made;
}

/** The count can cut an array only if that is whole strides, each of which holds its row. */
function isWholeStrides({ array, rows, width, stride, offset }: Source): boolean {
  return array.length === rows * stride && offset + width <= stride;
}

function declareSources(job: Job, sources: readonly Source[]): JobArray[] {
  return shareAmong(
    sources,
    (a, b) => a.array === b.array && isWholeStrides(a) === isWholeStrides(b),
    (source) =>
      isWholeStrides(source)
        ? job.countedInput(source.array, nameOf(source.key), ALL_TYPES, source.stride)
        : job.input(source.array, nameOf(source.key), ALL_TYPES),
  );
}

/** The arrays of one step, in the order of the trace's. */
interface Arrays {
  readonly inputs: readonly JobArray[];
  readonly offsets: readonly number[];
  readonly tables: readonly JobArray[];
  readonly outputs: readonly JobArray[];
}

function stepOf(trace: MapTrace, { inputs, offsets, tables, outputs }: Arrays, firstRow: number): Step {
  return stepFor({
    expression: trace.expression,
    constants: trace.constants,
    firstRow,
    inputs: inputs.map(({ operand }, i) => ({ array: operand, stride: trace.inputs[i].stride, offset: offsets[i] })),
    tables: tables.map(({ operand }) => operand),
    outputs: outputs.map(({ operand }) => operand),
  });
}

/** It holds only the arrays that the function reads. */
function pieceOf(trace: MapTrace, wholeOutputs: readonly JobArray[], first: number, end: number): Piece {
  const startOf = ({ stride, offset }: Source): number => (Math.floor(offset / stride) + first) * stride;
  const inputs = shareAmong(
    trace.inputs,
    (a, b) => a.array === b.array && a.stride === b.stride && startOf(a) === startOf(b),
    (source) => {
      // A row may reach into the next stride.
      const length = (end - first + 1) * source.stride;
      return pieceArray((source.array as TypedArray).subarray(startOf(source), startOf(source) + length));
    },
  );
  const offsets = trace.inputs.map(({ stride, offset }) => offset % stride);
  const tables = trace.tables.map((table) => pieceArray(table as TypedArray));
  const outputs = wholeOutputs.map((output) => part(output, first, end));
  const steps = (): Step[] => [stepOf(trace, { inputs, offsets, tables, outputs }, first)];
  return { inputs: [...new Set(inputs), ...tables], outputs, firstRow: first, steps };
}

function rowsPerPiece({ inputs, tables, outputs }: MapTrace, runner: PieceRunner): number {
  let rowBytes = 0;
  for (const { element, stride } of inputs) rowBytes += stride * element.bytes;
  for (const { element, width } of outputs) rowBytes += width * element.bytes;
  const tableBytes = tables.reduce((sum, { byteLength }) => sum + byteLength, 0);
  const bytes = Math.min(Math.max(runner.bytes, PIECE_TO_TABLES * tableBytes), runner.maxBytes);
  return Math.max(Math.floor(bytes / rowBytes) - 1, 1);
}

function* piecesOf(job: Job, trace: MapTrace, size: number): Iterable<Piece> {
  for (let first = 0; first < job.usedRows; first += size) {
    checkJobIntact(job);
    yield pieceOf(trace, job.outputs, first, Math.min(first + size, job.usedRows));
  }
}

export const map: Operation<{ [S in Style]: MapRows<S> }, MapOptions> = {
  arity: 2,
  options: ["tables", "count", "out"],
  declare(job, options, input, fn) {
    const trace = traceMap(input, fn, options.tables);
    const { sources } = trace.given;
    job.operation = trace.workload;
    decideSide(job, trace, options.count, options.out);
    job.setCapacity(trace.rows);
    job.limitRows();

    const declared = declareSources(job, sources);
    const tables = new Map<AnyArray, JobArray>();
    for (const [name, table] of trace.given.tables) tables.set(table, job.table(table, `tables.${name}`, ALL_TYPES));
    const arrays: Arrays = {
      inputs: trace.inputs.map((source) => declared[sources.indexOf(source)]),
      offsets: trace.inputs.map(({ offset }) => offset),
      tables: trace.tables.map((table) => tables.get(table) as JobArray),
      outputs: trace.outputs.map(({ name, element, width }) => job.countedOutput(name, element, width)),
    };
    job.steps = () => [stepOf(trace, arrays, 0)];
    job.piecesMayFault = trace.expression.faults.length > 0;
    job.split = (runner) => {
      const isSmall = job.byteLength() <= runner.bytes;
      return isSmall ? undefined : runner.overlap(piecesOf(job, trace, rowsPerPiece(trace, runner)));
    };
  },
};
