// Composed: find the pairs in any order, sort them by their second and then their first number, and interleave those.
import { type CheckedSearch, checkSearch } from "../bvh/searched-tree.ts";
import type { Boxes, Bvh, Triangles } from "../bvh/types.ts";
import { BOX_WORDS } from "../bvh/word-layout.ts";
import { checkInteger, invalid, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { FAULT } from "../faults.ts";
import { type Job, type JobArray, type PieceRunner, pieceArray } from "../job.ts";
import { mapStep } from "../map/step.ts";
import { type Operand, rowsOf } from "../operand.ts";
import type { Fields, NoOptions, NumberFor, Operation, OptionOf, Style, Suggested, Words } from "../operation.ts";
import type { Placement } from "../placement.ts";
import type { Step } from "../steps.ts";
import type { Task } from "../task.ts";
import type { CountOption, Data, WordsOut } from "../types.ts";
import { newArray } from "../views.ts";

/** The options of `overlaps`. */
export interface OverlapsOptions extends CountOption {
  /** Query boxes, six floats each. Without them the primitives are paired with each other. */
  boxes?: Data<Float32Array> | undefined;
  /** The most pairs there may be. More is a fault. Resident calls and `out.pairs` need it. */
  maxPairs?: number | undefined;
  /** `pairs` has two words for each of `maxPairs`. */
  out?: WordsOut<"pairs" | "count"> | undefined;
}

/** The array that decides whether the result is resident. */
type Asked<G, O, Queries = OptionOf<O, "boxes">> = Queries extends undefined
  ? G[keyof G & ("boxes" | "positions")]
  : Queries;

/** @inline */
interface Overlaps<S extends Style> {
  /** Lists, in rising order, each (query box, primitive) or each two primitives whose closed boxes meet. */
  <G extends Boxes | Triangles, O extends OverlapsOptions = NoOptions>(
    bvh: Bvh,
    geometry: G,
    options?: Suggested<O, OverlapsOptions>,
  ): Fields<S, Asked<G, O>, { pairs: Words<Asked<G, O>>; count: NumberFor<Asked<G, O>, Uint32Array> }>;
}

/** No backend holds more. */
const MAX_PAIRS = 2 ** 29;
/** Without `maxPairs`, a typed call allows this many and so many for each query. Both are quick to count. */
const DEFAULT_PAIRS = 2 ** 24;
const DEFAULT_PAIRS_EACH = 16;
/** A typed call first makes room for this many, and searches again if it finds more. */
const GUESSED_PAIRS = 1024;
const GUESSED_PAIRS_EACH = 8;
const MOST_GUESSED_PAIRS = 2 ** 23;

interface Search {
  readonly tree: CheckedSearch;
  readonly boxes: JobArray | undefined;
  readonly limit: number;
}

const bitsBelow = (limit: number): number => 32 - Math.clz32(Math.max(1, limit) - 1);

function stepsOf(
  { tree, boxes, limit }: Search,
  [pairs, count]: JobArray[],
  fault: number,
  placement: Placement,
): Step[] {
  const [found, listed] = [placement.scratch(ELEMENTS.u32, 1), placement.scratch(ELEMENTS.u32, 1)];
  const column = (): Operand => placement.scratch(ELEMENTS.u32, pairs.rows, 1, listed);
  const [firsts, seconds, movedFirsts, movedSeconds] = [column(), column(), column(), column()];
  const sort = { kind: "radixSort", descending: false, lowBit: 0 } as const;
  const secondBits = bitsBelow(tree.numberLimit);
  const firstBits = boxes ? bitsBelow(boxes.rows) : secondBits;
  const inputs = [rowsOf(firsts, 0, pairs.rows), rowsOf(seconds, 0, pairs.rows)];
  return [
    {
      kind: "findPairs",
      tree: tree.operands(),
      boxes: boxes?.operand,
      limit,
      fault,
      found,
      firsts: inputs[0],
      seconds: inputs[1],
    },
    // Pairs that do not all fit are not worth sorting.
    mapStep({ inputs: [found], outputs: [listed] }, ([found]) => [found.le(pairs.rows).select(found, 0)]),
    { ...sort, highBit: secondBits, keys: seconds, values: firsts, keysOut: movedSeconds, valuesOut: movedFirsts },
    { ...sort, highBit: firstBits, keys: movedFirsts, values: movedSeconds, keysOut: firsts, valuesOut: seconds },
    mapStep({ inputs, tables: [listed], outputs: [pairs.operand] }, (pair, [listed], row) => [
      pair.map((number) => row.lt(listed.at(0)).select(number, 0)),
    ]),
    { kind: "copy", source: found, target: count.operand },
  ];
}

/** Gives a typed call's pairs, in an array that may be longer. */
function* searchWithGuess(job: Job, search: Search, runner: PieceRunner, room: number): Task<Uint32Array> {
  const pairs = { ...pieceArray(newArray(ELEMENTS.u32, 2 * room), "output"), rows: room, width: 2 };
  const outputs = [pairs, job.outputs[1]];
  const { inputs, capacity, count } = job;
  yield runner.run({ inputs, outputs, capacity, count, steps: (placement) => stepsOf(search, outputs, 0, placement) });
  const [found] = outputs[1].array as Uint32Array;
  if (found > search.limit) {
    throw refusal(
      `more pairs overlap than maxPairs, which is ${search.limit}; raise it, or look for boxes that coincide`,
    );
  }
  return found > room ? yield* searchWithGuess(job, search, runner, found) : (pairs.array as Uint32Array);
}

export const overlaps: Operation<{ [S in Style]: Overlaps<S> }, OverlapsOptions> = {
  arity: 2,
  options: ["boxes", "maxPairs", "count", "out"],
  declare(job, options, bvh, geometry) {
    job.mixed = true;
    const boxes =
      options.boxes === undefined ? undefined : job.countedInput(options.boxes, "boxes", ["f32"], BOX_WORDS);
    if (!boxes && options.count !== undefined) throw invalid("count", options.count, "none without boxes");
    const tree = checkSearch(job, bvh, geometry);
    const hasFixedRoom = job.resident || (options.out as OverlapsOptions["out"])?.pairs !== undefined;
    const queries = boxes?.rows ?? tree.memberCount;
    const byDefault = hasFixedRoom ? undefined : Math.min(MAX_PAIRS, DEFAULT_PAIRS + DEFAULT_PAIRS_EACH * queries);
    const search = { tree, boxes, limit: checkInteger(options.maxPairs, "maxPairs", 0, MAX_PAIRS, byDefault) };
    const pairs = job.output("pairs", ELEMENTS.u32, hasFixedRoom ? search.limit : 0, 2);
    job.scalar("count", ELEMENTS.u32);

    job.steps = (placement) => stepsOf(search, job.outputs, FAULT.pairs, placement);
    if (job.resident) return;
    let guessed: Uint32Array | undefined;
    const room = Math.min(search.limit, GUESSED_PAIRS + GUESSED_PAIRS_EACH * queries, MOST_GUESSED_PAIRS);
    function* guessing(runner: PieceRunner): Task<void> {
      guessed = yield* searchWithGuess(job, search, runner, room);
    }
    if (!hasFixedRoom) job.split = guessing;
    job.finish = ({ count }: { count: number }) => {
      const used = (guessed ?? (pairs.array as Uint32Array)).subarray(0, 2 * count);
      // A copy, so that a few pairs do not hold on to all the room. A second search has none to spare.
      return { pairs: guessed && guessed.length > used.length ? used.slice() : used, count };
    };
  },
};
