import { checkChoice, checkInteger, MAX_U32 } from "../checks.ts";
import { ALL_TYPES, ELEMENTS, type TypedArray } from "../elements.ts";
import { type JobArray, type Piece, type PieceRunner, part, pieceArray } from "../job.ts";
import { rowsOf } from "../operand.ts";
import type { Fields, Input, Operation, Same, Style, Words } from "../operation.ts";
import { inSlices } from "../pacing.ts";
import { checkSegments } from "../shared-options.ts";
import type { Step } from "../steps.ts";
import type { Task } from "../task.ts";
import type { CountOption, Data, SegmentsOption, WordsOut } from "../types.ts";
import { newArray } from "../views.ts";

/** The options of `topK`. */
export interface TopKOptions extends CountOption, SegmentsOption {
  /** "descending", the default, gives the greatest keys. */
  order?: "descending" | "ascending" | undefined;
  /** Each has `k` elements for each segment. */
  out?: ({ keys?: Data | undefined } & WordsOut<"indices">) | undefined;
}

/** @inline */
interface TopK<S extends Style> {
  /**
   * The first `k` keys of the stable `radixSort`, and their positions in the input; with `segments`, `k` for each.
   * Where there are fewer, the missing places have index 0xFFFFFFFF and key 0.
   */
  <D extends Input<S, TypedArray>>(
    keys: D,
    k: number,
    options?: TopKOptions,
  ): Fields<S, D, { keys: Same<D>; indices: Words<D> }>;
}

const ORDERS = ["descending", "ascending"] as const;

/** Each piece costs two short sorts, so pieces are this many times the usual size. */
const PIECE_SCALE = 4;
/** A shorter input stays in the cache as a whole. */
const MIN_PIECES = 16;
/** Pieces must drop nearly all their keys to be of use. */
const MIN_PIECE_TO_K = 64;

interface Selection {
  readonly k: number;
  readonly descending: boolean;
  readonly keys: JobArray;
  readonly segments: JobArray | undefined;
  readonly keysOut: JobArray;
  readonly indicesOut: JobArray;
}

function stepsOf({ k, descending, keys, segments, keysOut, indicesOut }: Selection): Step[] {
  const indices = indicesOut.operand;
  return [
    { kind: "topK", descending, k, keys: keys.operand, segments: segments?.operand, indices },
    { kind: "gather", values: rowsOf(keys.operand, 0, keys.rows), indices, out: keysOut.operand, trusted: true },
  ];
}

function pieceOf(selection: Selection): Piece {
  const { keys, keysOut, indicesOut } = selection;
  return { inputs: [keys], outputs: [keysOut, indicesOut], steps: () => stepsOf(selection) };
}

/** Takes the first k of each piece, and then the first k of all those. */
function* inPieces(whole: Selection, rows: number, size: number, runner: PieceRunner): Task<void> {
  const { k } = whole;
  const finalists = k * Math.floor(rows / size) + Math.min(k, rows % size);
  const room = k * Math.ceil(rows / size);
  const keys = pieceArray(newArray(whole.keys.element, room), "output");
  const places = pieceArray(newArray(ELEMENTS.u32, room), "output");
  for (let start = 0, first = 0; start < rows; start += size, first += k) {
    const outputs = { keysOut: part(keys, first, first + k), indicesOut: part(places, first, first + k) };
    yield runner.run(pieceOf({ ...whole, keys: part(whole.keys, start, Math.min(start + size, rows)), ...outputs }));
  }
  yield runner.run(pieceOf({ ...whole, keys: part(keys, 0, finalists, "data") }));

  const indices = whole.indicesOut.array as Uint32Array;
  yield inSlices(Math.min(k, finalists), runner.blocking, (begin, end) => {
    for (let i = begin; i < end; i++) {
      indices[i] = size * Math.floor(indices[i] / k) + (places.array as Uint32Array)[indices[i]];
    }
  });
}

export const topK: Operation<{ [S in Style]: TopK<S> }, TopKOptions> = {
  arity: 2,
  options: ["order", "segments", "count", "out"],
  declare(job, options, givenKeys, givenK) {
    const keys = job.countedInput(givenKeys, "keys", ALL_TYPES);
    const descending = checkChoice(options.order, "order", ORDERS) === "descending";
    const segments = checkSegments(job, options.segments);
    const segmentCount = segments ? segments.rows - 1 : 1;
    const k = checkInteger(givenK, "k", 0, Math.floor(MAX_U32 / Math.max(1, segmentCount)));
    const keysOut = job.output("keys", keys.element, k * segmentCount);
    const indicesOut = job.output("indices", ELEMENTS.u32, k * segmentCount);

    const selection = { k, descending, keys, segments, keysOut, indicesOut };

    job.limitRows();
    job.steps = () => stepsOf(selection);
    job.split = (runner) => {
      const size = Math.floor(Math.min(PIECE_SCALE * runner.bytes, runner.maxBytes / 2) / keys.element.bytes);
      const isLong =
        keys.rows * keys.element.bytes > Math.min(MIN_PIECES * PIECE_SCALE * runner.bytes, runner.maxBytes);
      const suitsPieces = isLong && !segments && k * MIN_PIECE_TO_K <= size;
      return suitsPieces ? inPieces(selection, job.usedRows, size, runner) : undefined;
    };
  },
};
