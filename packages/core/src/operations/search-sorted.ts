import { checkChoice, checkInteger, describe, invalid } from "../checks.ts";
import { ALL_TYPES, ELEMENTS, type TypedArray } from "../elements.ts";
import type { Job, JobArray } from "../job.ts";
import type { Delivered, ElementsOf, Input, Operation, Style, Words } from "../operation.ts";
import { isResident } from "../resident/array.ts";
import { U32 } from "../shared-options.ts";
import type { CountOption, Data, View } from "../types.ts";

/** The options of `searchSorted`. */
export interface SearchSortedOptions extends CountOption {
  /** Whether a query goes before the elements that equal it, which is the default, or after them. */
  side?: "left" | "right" | undefined;
  /** Searches only this many elements of `sorted`: a number, or an array of one element such as the count of `runs`. */
  sortedCount?: number | Data<Uint32Array> | undefined;
  /** It has an element for each query. */
  out?: Data<Uint32Array> | undefined;
}

/** @inline */
interface SearchSorted<S extends Style> {
  /** Where each query would go in `sorted`, which must be in the order of `radixSort`. `count` cuts the queries. */
  <Q extends Input<S, TypedArray>>(
    sorted: Data<View<ElementsOf<Q>>>,
    queries: Q,
    options?: SearchSortedOptions,
  ): Delivered<S, Words<Q>>;
}

const SIDES = ["left", "right"] as const;

function checkSortedCount(job: Job, value: unknown, length: number): JobArray | undefined {
  if (value === undefined) return undefined;
  const word = typeof value === "object" ? value : Uint32Array.of(checkInteger(value, "sortedCount", 0, length));
  const table = job.table(word, "sortedCount", U32);
  if (table.rows !== 1) throw invalid("sortedCount", value, "a number or a Uint32Array of length 1");
  if (!isResident(word)) checkInteger((word as Uint32Array)[0], "sortedCount", 0, length);
  return table;
}

export const searchSorted: Operation<{ [S in Style]: SearchSorted<S> }, SearchSortedOptions> = {
  arity: 2,
  options: ["side", "sortedCount", "count", "out"],
  declare(job, options, givenSorted, givenQueries) {
    const queries = job.countedInput(givenQueries, "queries", ALL_TYPES);
    const sorted = job.table(givenSorted, "sorted", [queries.element.type]);
    const sortedCount = checkSortedCount(job, options.sortedCount, sorted.rows);
    const right = checkChoice(options.side, "side", SIDES) === "right";
    const out = job.countedOutput("", ELEMENTS.u32);

    job.steps = () => [
      {
        kind: "searchSorted",
        right,
        sorted: sorted.operand,
        queries: queries.operand,
        sortedCount: sortedCount?.operand,
        out: out.operand,
      },
    ];
    job.explain = (row) => {
      const array = sorted.array as TypedArray;
      throw invalid(`sorted[${row}]`, array[row], `none that radixSort puts before ${describe(array[row - 1])}`);
    };
  },
};
