// Builds a sort of any keys and values from the sort step, which takes keys of 32 or 64 bits and one word with each.
import { ELEMENTS, type Element } from "../elements.ts";
import { mapStep } from "../map/step.ts";
import type { Value } from "../map/types.ts";
import { type Operand, rowsOf } from "../operand.ts";
import type { Placement } from "../placement.ts";
import type { Step, StepOf } from "../steps.ts";

/** Like the step, but its keys and values have any type, and `values` any width. */
export interface AnySort extends Omit<StepOf<"radixSort">, "kind"> {
  readonly indicesOut?: Operand;
}

type Word = Value<"u32">;

/** The NaNs of one sign that an f16 has. Subtracting this wraps the negative ones round to the end. */
const HALF_NANS = 0x3ff;

function invertIfNegative(half: Word): Word {
  return half.ge(0x8000).select(half.xor(0x7fff), half);
}

/** Maps the bits of an 8- or 16-bit number, one to one, to an unsigned number of that size in the same order. */
function toRank(bits: Word, { kind, bytes }: Element): Word {
  if (kind === "float") return invertIfNegative(bits).xor(0x8000).sub(HALF_NANS).and(0xffff);
  return kind === "signed" ? bits.xor(2 ** (8 * bytes - 1)) : bits;
}

function fromRank(rank: Word, element: Element): Word {
  if (element.kind === "float") return invertIfNegative(rank.add(HALF_NANS).and(0xffff).xor(0x8000));
  return toRank(rank, element);
}

export function wordsLike({ rows, count }: Operand, placement: Placement): Operand {
  return placement.scratch(ELEMENTS.u32, rows, 1, count);
}

/** Keys of 8 or 16 bits are sorted as words that hold their ranks. */
function withAnyKeys(sort: StepOf<"radixSort">, placement: Placement): Step[] {
  const { keys, keysOut } = sort;
  if (keys.element.bytes >= 4) return [sort];
  const element = keys.element.bytes === 1 ? ELEMENTS.u8 : ELEMENTS.u16;
  const ranks = wordsLike(keys, placement);
  const rank = mapStep({ inputs: [{ ...keys, element }], outputs: [ranks] }, ([bits]) => [toRank(bits, keys.element)]);
  if (!keysOut) return [rank, { ...sort, keys: ranks }];
  const sorted = wordsLike(keys, placement);
  const restore = mapStep({ inputs: [sorted], outputs: [{ ...keysOut, element }] }, ([rank]) => [
    fromRank(rank, keys.element).to(element.array),
  ]);
  return [rank, { ...sort, keys: ranks, keysOut: sorted }, restore];
}

/** What a step moves with its keys: rows of values or, without those, positions. */
type Payload = Pick<AnySort, "values" | "valuesOut">;

/** Values that `stepsFor` cannot carry, or that are wanted along with the positions, follow those by a gather. */
export function withAnyValues(
  { keys, values, valuesOut, indicesOut }: Pick<AnySort, "keys" | "values" | "valuesOut" | "indicesOut">,
  placement: Placement,
  carriesRows: boolean,
  stepsFor: (payload: Payload) => Step[],
): Step[] {
  if (!values || !valuesOut) return stepsFor({ valuesOut: indicesOut });
  const isOneWord = values.width === 1 && values.element.bytes === 4;
  if ((isOneWord || carriesRows) && !indicesOut) return stepsFor({ values, valuesOut });
  const indices = indicesOut ?? wordsLike(keys, placement);
  return [
    ...stepsFor({ valuesOut: indices }),
    { kind: "gather", values: rowsOf(values, 0, values.rows), indices, out: valuesOut, trusted: true },
  ];
}

export function sortSteps(sort: AnySort, placement: Placement): Step[] {
  const { descending, lowBit, highBit, keys, segments, keysOut } = sort;
  return withAnyValues(sort, placement, false, ({ values, valuesOut }) =>
    withAnyKeys(
      { kind: "radixSort", descending, lowBit, highBit, keys, values, segments, keysOut, valuesOut },
      placement,
    ),
  );
}
